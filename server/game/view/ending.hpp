// The part of a view that says how a hero's game ended, and what it scored.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// The hero must have died or won.
[[nodiscard]] Ending ending_of(const World& world, const Creature& hero);

}  // namespace warren::game
