// The alarm that a hostile has come into view. The others are raised by the rules that cause them.
#pragma once

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// After each command: the party notes the items in sight, and each hero is alarmed who now sees,
// with their own eyes, a hostile that they did not see before.
void raise_sighting_alarms(World& world, Events& events);

}  // namespace warren::game
