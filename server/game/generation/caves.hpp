// Digs open caves, with lakes and patches of light.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// They may be in pieces, and have no walls yet.
void dig_caves(Level& level, Rng& rng);

}  // namespace warren::game
