// The party's map: the ground and the items as they were last seen.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

struct RememberedSquare {
  Terrain terrain = Terrain::rock;
  std::uint8_t kind = 0;  // As in Level::remembered_kinds.
};

// Returns how the party's map shows such a square. Its kind is added to Level::seen_kinds if need
// be.
[[nodiscard]] RememberedSquare note_sight_of(Level& level, const Square& square);

inline void remember_as(Level& level, Point square, RememberedSquare seen) {
  level.remembered.set(square, seen.terrain);
  level.remembered_kinds.set(square, seen.kind);
}

inline void remember(Level& level, Point square) {
  remember_as(level, square, note_sight_of(level, level.squares[square]));
}

// Adds `centre` and the squares around it to the map, as a hero knows them by touch. A wall that
// has not been seen is remembered as plain stone.
void remember_adjacent_squares(Level& level, Point centre);

// Updates the remembered items and traps on every square whose floor a hero can see or feel.
void remember_visible_piles(Level& level);

}  // namespace warren::game
