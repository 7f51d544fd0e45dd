// Rooms that were drawn by hand in a content file (docs/content.md has their symbols).
#pragma once

#include <optional>
#include <string>

#include "game/generation/area.hpp"
#include "game/state/level.hpp"

namespace warren::game {

inline constexpr int max_template_width = 36;
inline constexpr int max_template_height = 11;

struct TemplateProblem {
  int row = 0;  // From 0.
  std::string cause;
};

// Why a drawing would not make a closed room in which every square can be reached.
[[nodiscard]] std::optional<TemplateProblem> check_template(const RoomTemplate& room);

struct PlacedRoom {
  const RoomTemplate* room = nullptr;
  Area area;

  [[nodiscard]] char symbol_at(Point square) const {
    return room->rows[square.y - area.first.y][square.x - area.first.x];
  }
};

[[nodiscard]] std::optional<PlacedRoom> place_room_template(const Content& content, int depth,
                                                            Rng& rng);

// Lays its ground, and outside it a ring of floor or, among corridors, a stub at each door.
void build_room_template(Level& level, const PlacedRoom& placed, Terrain outside);

}  // namespace warren::game
