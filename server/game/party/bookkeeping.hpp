// The tidying that follows each command, so that individual rules need not do it.
#pragma once

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Bills heroes who have been moved out of a shop for the goods that they carry, merges stacks
// that have become identical, forgets offers that have lapsed, and credits those who made openings.
// A level with no hero on it is skipped until a hero arrives.
void finish_command(World& world, Events& events);

}  // namespace warren::game
