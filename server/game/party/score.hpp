// What a hero's game scored.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// The hero must have died or won.
[[nodiscard]] int score_of(const World& world, const Creature& hero);

}  // namespace warren::game
