// Levels are made when first entered and kept from then on. Each comes from its own stream of the
// dungeon's seed, so one seed is one dungeon however it is played.
#pragma once

#include "game/state/world.hpp"

namespace warren {

inline constexpr int deepest_level = 26;

Level& level_at(World& world, int depth);

}  // namespace warren
