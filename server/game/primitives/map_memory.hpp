// The party's map: the ground and the items as they were last seen.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

inline void remember(Level& level, Point square) {
  const Terrain terrain = level.apparent_terrain(square);
  level.remembered[square] = terrain == Terrain::rock ? Terrain::stone : terrain;
}

// What is within reach is known by touch. The back of a wall feels like any other rock.
void remember_adjacent_squares(Level& level, Point centre);

// Brings up to date what is remembered of the items and traps on every square that a hero sees.
void remember_visible_piles(Level& level);

}  // namespace warren::game
