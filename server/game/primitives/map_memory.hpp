// The party's map: the ground and the items as they were last seen.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Returns a kind's number in Level::seen_kinds, to which it is added if need be.
[[nodiscard]] std::uint8_t number_of_seen_kind(Level& level, const TerrainKind& kind);

inline void remember(Level& level, Point square) {
  const Terrain terrain = level.apparent_terrain(square);
  level.remembered.set(square, terrain == Terrain::rock ? Terrain::stone : terrain);
  const TerrainKind* kind = level.squares[square].kind;
  level.remembered_kinds.set(square, kind != nullptr ? number_of_seen_kind(level, *kind) : 0);
}

// Adds `centre` and the squares around it to the map, as a hero knows them by touch. A wall that
// has not been seen is remembered as plain stone.
void remember_adjacent_squares(Level& level, Point centre);

// Updates the remembered items and traps on every square whose floor a hero can see or feel.
void remember_visible_piles(Level& level);

}  // namespace warren::game
