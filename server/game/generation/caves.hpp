// Digs open caves, with lakes and patches of light.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// The caves may be disconnected and have no walls yet; generation/connectivity.hpp fixes both.
void dig_caves(Level& level, Rng& rng);

}  // namespace warren::game
