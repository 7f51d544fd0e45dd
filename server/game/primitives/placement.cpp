#include "game/primitives/placement.hpp"

#include <algorithm>

#include "game/primitives/ground.hpp"
#include "game/primitives/level_full_error.hpp"

namespace warren::game {
namespace {

using SquareTest = bool (*)(const Level&, Point);

bool is_firm(const Level& level, Point square) {
  return is_dependable(level, square) && !level.traps.contains(square);
}

bool is_vacant(const Level& level, Point square) {
  return is_ground(level.terrain(square)) && level.creature_at(square) == nullptr;
}

// Returns the square fewest steps from `origin` that passes the test, by breadth-first search.
std::optional<Point> find_nearest(const Level& level, Point origin, SquareTest test) {
  Grid<bool> reached;
  reached[origin] = true;
  std::vector<Point> frontier{origin};
  for (std::size_t next = 0; next < frontier.size(); ++next) {
    const Point square = frontier[next];
    if (test(level, square)) return square;
    for (const Direction direction : all_directions) {
      const Point neighbour = square + direction;
      if (!is_clear(level.terrain(neighbour)) || reached[neighbour]) continue;
      reached[neighbour] = true;
      frontier.push_back(neighbour);
    }
  }
  return std::nullopt;
}

template <SquareTest Test>
std::optional<Point> find_nearest_in_shop(const Level& level, Point origin) {
  if (level.place_at(origin) != SpecialRoom::shop) return std::nullopt;
  return find_nearest(level, origin, [](const Level& here, Point square) {
    return here.place_at(square) == SpecialRoom::shop && Test(here, square);
  });
}

}  // namespace

bool is_free(const Level& level, Point square) {
  return is_firm(level, square) && level.creature_at(square) == nullptr;
}

bool has_free_square(const Level& level) {
  return std::ranges::any_of(all_points, [&](Point square) { return is_free(level, square); });
}

bool has_room_for_monster(const Level& level) {
  return level.chain.size() < max_monsters_on_level && has_free_square(level);
}

std::vector<Point> free_floor(const Level& level) {
  std::vector<Point> squares;
  for (const Point square : all_points) {
    const Square& place = level.squares[square];
    if (place.terrain == Terrain::floor && !place.secluded && is_ordinary_floor(level, square) &&
        is_free(level, square)) {
      squares.push_back(square);
    }
  }
  return squares;
}

std::vector<Point> free_neighbours(const Level& level, Point centre) {
  std::vector<Point> squares;
  for (const Direction direction : all_directions) {
    if (is_free(level, centre + direction)) squares.push_back(centre + direction);
  }
  return squares;
}

Point nearest_free_square(const Level& level, Point origin) {
  if (const auto square = find_nearest(level, origin, is_free)) return *square;
  // Every square that can be walked to is taken, so take the nearest vacant one, even behind a
  // wall.
  const Point square = *std::ranges::min_element(all_points, {}, [&](Point point) {
    return std::pair{!is_vacant(level, point), squared_distance(point, origin)};
  });
  if (!is_vacant(level, square)) throw LevelFullError();
  return square;
}

Point nearest_firm_square(const Level& level, Point origin) {
  return find_nearest(level, origin, is_firm).value_or(origin);
}

Point nearest_free_square_in_shop(const Level& level, Point origin) {
  const std::optional<Point> inside = find_nearest_in_shop<is_free>(level, origin);
  return inside ? *inside : nearest_free_square(level, origin);
}

Point nearest_firm_square_in_shop(const Level& level, Point origin) {
  const std::optional<Point> inside = find_nearest_in_shop<is_firm>(level, origin);
  return inside ? *inside : nearest_firm_square(level, origin);
}

Point random_free_square(const Level& level, Rng& rng) {
  const std::vector<Point> floor = free_floor(level);
  return floor.empty() ? nearest_free_square(level, {}) : rng.pick(floor);
}

std::optional<Point> find_terrain(const Level& level, Terrain terrain) {
  for (const Point square : all_points) {
    if (level.terrain(square) == terrain) return square;
  }
  return std::nullopt;
}

}  // namespace warren::game
