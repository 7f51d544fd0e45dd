// Digs great halls that share their walls, some with rows of pillars.
#pragma once

#include "game/random/rng.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// The halls have no walls yet, and may be disconnected; generation/connectivity.hpp fixes both.
void dig_halls(Level& level, Rng& rng);

}  // namespace warren::game
