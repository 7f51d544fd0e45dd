#include "game/generation/room_templates.hpp"

#include <fmt/core.h>

#include "game/generation/rooms.hpp"

namespace warren::game {
namespace {

std::optional<Square> square_for(char symbol) {
  switch (symbol) {
    case '-': return Square{Terrain::horizontal_wall};
    case '|': return Square{Terrain::vertical_wall};
    case '+': return Square{Terrain::closed_door};
    case 'L': return Square{.terrain = Terrain::closed_door, .hides_lock = true};
    case 'S': return Square{.terrain = Terrain::vertical_wall, .hides_door = true};
    case '~': return Square{Terrain::lava};
    case '_': return Square{Terrain::altar};
    case 'g': return Square{Terrain::grave};
    case 'e':
    case '}': return Square{Terrain::water};
    case '{': return Square{Terrain::fountain};
    case '.':
    case '^':
    case '*':
    case '$':
    case 'm':
    case 'M':
    case 'k':
    case 'p':
    case 'z': return Square{Terrain::floor};
    default: return std::nullopt;
  }
}

bool is_door_symbol(char symbol) { return symbol == '+' || symbol == 'L' || symbol == 'S'; }
bool is_barrier(char symbol) {
  return std::string_view("-|}e~").find(symbol) != std::string_view::npos;
}

Area area_of(const RoomTemplate& room, Point corner) {
  return {corner,
          {corner.x + static_cast<int>(room.rows.front().size()) - 1,
           corner.y + static_cast<int>(room.rows.size()) - 1}};
}

// Returns the directions that lead out of an area from a square: none for an inner square, one on
// an edge, and two at a corner.
std::vector<Direction> ways_out(const Area& area, Point square) {
  std::vector<Direction> ways;
  for (const Direction way : straight_directions) {
    if (!area.overlaps({square + way, square + way})) ways.push_back(way);
  }
  return ways;
}

// `square` must not be on the room's edge. A diagonally adjacent door does not count.
bool is_beside(const PlacedRoom& placed, Point square, char symbol) {
  return std::ranges::any_of(all_directions, [&](Direction way) {
    return placed.symbol_at(square + way) == symbol &&
           !(is_door_symbol(symbol) && is_diagonal(way));
  });
}

// Returns the squares that can be reached from the room's outer doors without diagonal steps.
Grid<bool> reachable_squares(const PlacedRoom& placed) {
  std::vector<Point> frontier = placed.area.squares();
  std::erase_if(frontier, [&](Point square) {
    return !is_door_symbol(placed.symbol_at(square)) || ways_out(placed.area, square).size() != 1;
  });
  Grid<bool> reached;
  while (!frontier.empty()) {
    const Point square = frontier.back();
    frontier.pop_back();
    if (!placed.area.overlaps({square, square}) || reached[square]) continue;
    if (placed.meaning_at(square) == nullptr && is_barrier(placed.symbol_at(square))) continue;
    reached[square] = true;
    for (const Direction way : straight_directions) frontier.push_back(square + way);
  }
  return reached;
}

const RoomTemplate* choose_room(const Content& content, const LevelPlan& plan, bool is_special,
                                Rng& rng) {
  const auto* chosen = rng.pick_by_share(content.rooms, [&](const RoomTemplate& room) {
    const bool suits_region =
        room.regions.empty() || std::ranges::count(room.regions, plan.region->key) > 0;
    return room.min_depth <= plan.danger && suits_region &&
                   (room.place != SpecialRoom::none) == is_special
               ? room.share
               : 0;
  });
  return chosen != nullptr ? &chosen->second : nullptr;
}

PlacedRoom place_at_random(const RoomTemplate& room, Rng& rng) {
  const Point size = area_of(room, {1, 1}).last;
  const Area corners{{3, 3}, {map_width - 3 - size.x, map_height - 2 - size.y}};
  return {&room, area_of(room, corners.random_square(rng))};
}

// A room with a legend may have parts that only a pad, a bridge or a missile gets to.
bool must_be_reached(const RoomTemplate& room, char symbol) {
  if (room.legend.empty()) return !is_barrier(symbol);
  const auto meaning = room.legend.find(symbol);
  return meaning != room.legend.end() &&
         meaning->second.contents.overlaps({RoomContent::goal, RoomContent::boss});
}

}  // namespace

std::optional<TemplateProblem> check_template(const RoomTemplate& room) {
  if (room.rows.size() < 3 || room.rows.size() > max_template_height ||
      room.rows.front().size() < 3 || room.rows.front().size() > max_template_width) {
    return TemplateProblem{0, fmt::format("a room is from 3x3 to {}x{}, with its walls",
                                          max_template_width, max_template_height)};
  }
  for (int row = 0; row < std::ssize(room.rows); ++row) {
    if (room.rows[row].size() != room.rows.front().size()) {
      return TemplateProblem{row, "this row is not as wide as the first"};
    }
  }
  const PlacedRoom placed{&room, area_of(room, {0, 0})};
  const Grid<bool> reached = reachable_squares(placed);
  for (const Point square : placed.area.squares()) {
    const char symbol = placed.symbol_at(square);
    const auto problem = [&](const char* cause) {
      return TemplateProblem{square.y,
                             fmt::format("'{}' in column {} {}", symbol, square.x + 1, cause)};
    };
    const std::size_t exits = ways_out(placed.area, square).size();
    const bool is_own = room.legend.contains(symbol);
    if (!is_own && !square_for(symbol)) return problem("is no symbol of a room");
    if (exits > 0 && symbol != '-' && symbol != '|' && (exits > 1 || !is_door_symbol(symbol))) {
      return problem("is on the edge, which is all walls and doors, with walls at the corners");
    }
    if (must_be_reached(room, symbol) && !reached[square]) {
      return problem("cannot be reached from a door in the outer wall");
    }
    if (is_own) continue;
    if (symbol == 'k' && !is_beside(placed, square, '+'))
      return problem("must stand just inside a door");
    if (symbol == 'p' && !is_beside(placed, square, '_'))
      return problem("must stand beside an altar");
  }
  return std::nullopt;
}

std::vector<Point> PlacedRoom::squares_of(const std::string& symbols) const {
  std::vector<Point> found;
  for (const char symbol : symbols)
    std::ranges::copy_if(area.squares(), std::back_inserter(found),
                         [&](Point square) { return symbol_at(square) == symbol; });
  return found;
}

std::optional<Point> PlacedRoom::find(RoomContent content) const {
  for (const Point square : area.squares()) {
    if (const RoomSymbol* meaning = meaning_at(square);
        meaning != nullptr && meaning->contents.contains(content))
      return square;
  }
  return std::nullopt;
}

std::vector<PlacedRoom> place_room_templates(const Content& content, const LevelPlan& plan,
                                             Rng& rng) {
  constexpr int tries_for_second_room = 8;
  std::vector<PlacedRoom> placed;
  const RoomTemplate* first = plan.ends_region && plan.region->finale != nullptr
                                  ? plan.region->finale
                                  : choose_room(content, plan, false, rng);
  if (first != nullptr) placed.push_back(place_at_random(*first, rng));

  const RoomTemplate* second = rng.one_in(2) ? choose_room(content, plan, true, rng) : nullptr;
  for (int tries = second != nullptr ? tries_for_second_room : 0; tries > 0; --tries) {
    const PlacedRoom room = place_at_random(*second, rng);
    const bool fits = placed.empty() ||
                      (!placed.front().area.widened().widened().overlaps(room.area.widened()) &&
                       leaves_room_for_rooms({placed.front().area.widened(), room.area.widened()}));
    if (!fits) continue;
    placed.push_back(room);
    break;
  }
  return placed;
}

void build_room_template(Level& level, const PlacedRoom& placed, Terrain outside) {
  if (outside == Terrain::floor) {
    for (const Point square : placed.area.widened().squares()) {
      level.squares.set(square, {.terrain = outside, .lit = true});
    }
  }
  if (!placed.room->says.empty())
    level.notices.push_back(
        {placed.area.first + Direction::se, placed.area.last + Direction::nw, placed.room->says});
  for (const Point square : placed.area.squares()) {
    const char symbol = placed.symbol_at(square);
    const RoomSymbol* meaning = placed.meaning_at(square);
    level.squares.set(square, meaning != nullptr ? Square{Terrain::floor}
                                                 : square_for(symbol).value_or(Square{}));
    if (meaning != nullptr && meaning->ground != nullptr)
      level.set_terrain(square, *meaning->ground);
    Square built = level.squares[square];
    built.lit = !placed.room->dark;
    built.secluded = true;
    // open_shop() marks the squares of a shop.
    if (is_clear(built.terrain) && placed.room->place != SpecialRoom::shop)
      built.place = placed.room->place;
    // A secret door looks like the wall that it is in.
    if (symbol == 'S' && square.x > placed.area.first.x && square.x < placed.area.last.x &&
        placed.symbol_at(square + Direction::w) == '-') {
      built.terrain = Terrain::horizontal_wall;
    }
    level.squares.set(square, built);
    if (!is_door_symbol(symbol)) continue;
    for (const Direction way : ways_out(placed.area, square)) {
      level.squares.set(square + way, &Square::terrain, outside);
    }
  }
}

}  // namespace warren::game
