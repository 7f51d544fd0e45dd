// Rooms that were drawn by hand in a content file (docs/content.md has their symbols).
#pragma once

#include <optional>
#include <string>

#include "game/generation/area.hpp"
#include "game/state/level.hpp"

namespace warren {

inline constexpr int max_drawn_room_width = 36;
inline constexpr int max_drawn_room_height = 11;

struct DrawingProblem {
  int row = 0;  // From 0.
  std::string cause;
};

// Why a drawing would not make a closed room in which every square can be reached.
[[nodiscard]] std::optional<DrawingProblem> problem_with(const DrawnRoom& room);

struct PlacedRoom {
  const DrawnRoom* room = nullptr;
  Area area;

  [[nodiscard]] char symbol_at(Point square) const {
    return room->rows[square.y - area.first.y][square.x - area.first.x];
  }
};

[[nodiscard]] std::optional<PlacedRoom> place_drawn_room(const Content& content, int depth,
                                                         Rng& rng);

// Lays its ground, and outside it a ring of floor or, among corridors, a stub at each door.
void build_drawn_room(Level& level, const PlacedRoom& placed, Terrain outside);

}  // namespace warren
