// Checks, places and builds room templates: rooms that are drawn as text in a content file.
// docs/content.md lists their symbols.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/generation/area.hpp"
#include "game/primitives/quests.hpp"
#include "game/state/level.hpp"

namespace warren::game {

inline constexpr int max_template_width = 36;
inline constexpr int max_template_height = 11;

struct TemplateProblem {
  int row = 0;  // Counted from 0.
  std::string cause;
};

// Returns the first reason why a template would not make a closed room in which every square can be
// reached, or nothing if the template is valid.
[[nodiscard]] std::optional<TemplateProblem> check_template(const RoomTemplate& room);

struct PlacedRoom {
  const RoomTemplate* room = nullptr;
  Area area;

  [[nodiscard]] char symbol_at(Point square) const {
    return room->rows[square.y - area.first.y][square.x - area.first.x];
  }

  // Returns null unless the room's legend has the square's symbol.
  [[nodiscard]] const RoomSymbol* meaning_at(Point square) const {
    const auto found = room->legend.find(symbol_at(square));
    return found == room->legend.end() ? nullptr : &found->second;
  }

  // Returns the squares that have any of these symbols, in the order of the symbols.
  [[nodiscard]] std::vector<Point> squares_of(const std::string& symbols) const;
  [[nodiscard]] std::optional<Point> find(RoomContent content) const;
};

// Chooses and places the drawn rooms of a level: its region's finale or else a set piece, and
// sometimes a shop, temple, zoo or graveyard too.
[[nodiscard]] std::vector<PlacedRoom> place_room_templates(const Content& content,
                                                           const LevelPlan& plan, Rng& rng);

// Writes the room's terrain into the level. If `outside` is floor, the room gets a ring of floor
// around it; otherwise each outer door gets one square of corridor.
void build_room_template(Level& level, const PlacedRoom& placed, Terrain outside);

}  // namespace warren::game
