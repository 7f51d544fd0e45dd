// Digs a maze with loops in it, and a few halls.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// It has no walls yet.
void dig_maze(Level& level, Rng& rng);

}  // namespace warren::game
