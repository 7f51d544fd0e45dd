// Digs canals with a towpath on each side, and chambers beside them.
#pragma once

#include "game/random/rng.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// The canals have no walls yet, and may be disconnected; generation/connectivity.hpp fixes both.
void dig_canals(Level& level, Rng& rng);

}  // namespace warren::game
