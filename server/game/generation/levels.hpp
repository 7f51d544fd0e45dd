// Levels are made when first entered and kept from then on. Each comes from its own stream of the
// dungeon's seed, so one seed is one dungeon however it is played. A party only adds to it.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// The party is everybody who is playing, and `travellers` who are between levels just now.
Level& level_at(World& world, int depth, int travellers = 0);

}  // namespace warren::game
