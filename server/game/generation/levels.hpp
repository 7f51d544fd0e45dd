// Generates a level when it is first entered; the world keeps it from then on. Each level comes
// from its own random stream of the dungeon's seed, so a seed gives the same dungeon however it is
// played. A larger party only adds monsters and loot to it.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Returns a level, generating it if need be. A new level is populated for the heroes
// who are on any level, plus `travellers` heroes who are between levels just now.
Level& level_at(World& world, LevelId id, int travellers = 0);

}  // namespace warren::game
