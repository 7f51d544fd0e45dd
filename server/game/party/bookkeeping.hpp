// What is put in order after each command, whichever rule disturbed it.
#pragma once

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Heroes who have been moved out of a shop are billed for the goods on them, and stacks that have
// become equal are merged. A level with no hero is left until one arrives.
void finish_command(World& world, Events& events);

}  // namespace warren::game
