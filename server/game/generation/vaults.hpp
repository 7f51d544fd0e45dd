// A vault: four squares of gold, walled in and joined to nothing.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// If there is solid rock enough for one, and the content has a guard. A teleporter leads into it.
void dig_vault(World& world, Level& level, Rng& rng);

}  // namespace warren::game
