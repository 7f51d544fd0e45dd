// Gives a level that has been dug the terrain of its region.
#pragma once

#include "game/random/rng.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// Replaces the deep water that lies outside set pieces.
void fill_lakes(Level& level, const TerrainKind& kind);

// Fills the lakes, builds bridges over them and scatters patches. Whatever could be walked to
// before can still be walked to, by dependable ground alone.
void dress_level(Level& level, const Region& region, Rng& rng);

// Puts out the light in about this percentage of the level, apart from its set pieces.
void darken_level(Level& level, int percent, Rng& rng);

}  // namespace warren::game
