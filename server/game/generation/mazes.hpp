// Digs a maze with loops in it, and a few halls.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// The maze has no walls yet; add_walls() adds them.
void dig_maze(Level& level, Rng& rng);

}  // namespace warren::game
