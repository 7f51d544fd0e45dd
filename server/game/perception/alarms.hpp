// The alarm that a hostile has come into view. The others are raised by the rules that cause them.
#pragma once

#include "game/events.hpp"
#include "game/state/world.hpp"

namespace warren {

// Alarms each hero who now sees, with their own eyes, a monster that they did not see before.
void notice_foes(World& world, Events& events);

}  // namespace warren
