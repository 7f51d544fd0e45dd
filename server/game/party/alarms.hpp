// Raises the alarm that a hostile monster has come into view. Every other alarm is raised by the
// rule that causes it.
#pragma once

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Call after each command. Updates the party's memory of the items in sight, and alarms each hero
// who now sees, with their own eyes, a hostile monster that they did not see before.
void raise_sighting_alarms(World& world, Events& events);

}  // namespace warren::game
