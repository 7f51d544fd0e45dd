// Squares, directions and grids of the 80x21 map.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <variant>

namespace warren {

inline constexpr int map_width = 80;
inline constexpr int map_height = 21;
inline constexpr int map_area = map_width * map_height;

struct Point {
  int x = 0;
  int y = 0;
  friend auto operator<=>(const Point&, const Point&) = default;
};

enum class Direction : std::uint8_t { n, ne, e, se, s, sw, w, nw };

inline constexpr std::array all_directions{Direction::n,  Direction::ne, Direction::e,
                                           Direction::se, Direction::s,  Direction::sw,
                                           Direction::w,  Direction::nw};

inline constexpr std::array straight_directions{Direction::n, Direction::e, Direction::s,
                                                Direction::w};

constexpr bool is_diagonal(Direction direction) { return static_cast<int>(direction) % 2 == 1; }

// Returns the direction turned clockwise by `eighths` of a circle.
constexpr Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((static_cast<int>(direction) + eighths + 8) % 8);
}

inline constexpr std::array<Point, 8> offsets_by_direction{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point operator+(Point from, Direction direction) {
  const Point offset = offsets_by_direction[static_cast<std::size_t>(direction)];
  return {from.x + offset.x, from.y + offset.y};
}

constexpr bool on_map(Point point) {
  return point.x >= 0 && point.x < map_width && point.y >= 0 && point.y < map_height;
}

// Squares are numbered in reading order.
constexpr int index_of(Point point) { return point.y * map_width + point.x; }
constexpr Point point_at(int index) { return {index % map_width, index / map_width}; }

inline constexpr auto all_points = [] {
  std::array<Point, map_area> points;
  for (int index = 0; index < map_area; ++index) points[index] = point_at(index);
  return points;
}();

// The number of steps between two squares, where a diagonal step counts as one.
inline int step_distance(Point a, Point b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

constexpr int squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

inline bool adjacent(Point a, Point b) { return step_distance(a, b) == 1; }

// The direction that leads straight from one square to another, if any does.
inline std::optional<Direction> direction_to(Point from, Point to) {
  const int steps = step_distance(from, to);
  for (const Direction direction : all_directions) {
    const Point step = Point{} + direction;
    if (steps > 0 && to == Point{from.x + steps * step.x, from.y + steps * step.y}) {
      return direction;
    }
  }
  return std::nullopt;
}

// Returns the direction that comes closest to leading from one square to a different one.
inline Direction nearest_direction(Point from, Point to) {
  const int across = std::abs(to.x - from.x);
  const int along = std::abs(to.y - from.y);
  const Point step{2 * across < along ? 0 : (to.x - from.x) / std::max(1, across),
                   2 * along < across ? 0 : (to.y - from.y) / std::max(1, along)};
  return direction_to({}, step).value_or(Direction::n);
}

// Where something is aimed: in one of the eight directions, or at any square.
using Aim = std::variant<Direction, Point>;

// Returns the square aimed at. For a direction, that is the next square in that direction.
inline Point aimed_square(Point from, const Aim& aim) {
  const auto* direction = std::get_if<Direction>(&aim);
  return direction != nullptr ? from + *direction : std::get<Point>(aim);
}

// One value for each square of the map.
template <class Value>
class Grid {
 public:
  Value& operator[](Point point) { return values_[index_of(point)]; }
  const Value& operator[](Point point) const { return values_[index_of(point)]; }
  // These overloads take a square's number, as from index_of().
  Value& operator[](int index) { return values_[index]; }
  const Value& operator[](int index) const { return values_[index]; }
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }
  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::array<Value, map_area> values_{};
};

}  // namespace warren
