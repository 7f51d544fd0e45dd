#include "core/trajectory.hpp"

#include <algorithm>

namespace warren {
namespace {

// Returns the open squares within `radius` steps and an open line of a centre, nearest first.
std::vector<Point> squares_around(Point centre, int radius, const IsOpen& is_open) {
  radius = std::clamp(radius, 0, map_width);
  std::vector<Point> squares{centre};
  for (int y = std::max(0, centre.y - radius); y < map_height && y <= centre.y + radius; ++y) {
    for (int x = std::max(0, centre.x - radius); x < map_width && x <= centre.x + radius; ++x) {
      const Point square{x, y};
      if (square != centre && is_open(square) && is_line_open(centre, square, is_open))
        squares.push_back(square);
    }
  }
  std::ranges::stable_sort(squares, {},
                           [&](Point square) { return squared_distance(centre, square); });
  return squares;
}

// Whether a square is within 45 degrees of the line from `from` through `through`.
bool is_in_cone(Point from, Point through, Point square) {
  const int dot =
      (through.x - from.x) * (square.x - from.x) + (through.y - from.y) * (square.y - from.y);
  return dot > 0 &&
         2 * dot * dot >= squared_distance(from, through) * squared_distance(from, square);
}

std::vector<Point> squares_along(Point from, Point through, const Targeting& targeting,
                                 const IsOpen& is_open) {
  std::vector<Point> squares;
  if (from == through) return squares;
  Course course(from, through);
  for (int left = std::min(targeting.range, map_width); left > 0; --left) {
    if (!course.advance(is_open)) {
      if (targeting.shape != AreaShape::ray) break;
      course.bounce(is_open);
    }
    squares.push_back(course.square());
  }
  return squares;
}

}  // namespace

Course::Course(Point from, Point through)
    : from_(from),
      square_(from),
      x_(from.x, through.x, step_distance(from, through)),
      y_(from.y, through.y, step_distance(from, through)) {}

bool Course::advance(const IsOpen& is_open) {
  LineStepper x = x_;
  LineStepper y = y_;
  x.step();
  y.step();
  const Point ahead{x.rounded_up(), y.rounded_up()};
  // As with sight, a line that runs between two squares passes if either is open.
  const Point next = is_open(ahead) ? ahead : Point{x.rounded_down(), y.rounded_down()};
  if (!is_open(next)) {
    blocked_way_ = nearest_direction(square_, ahead);
    return false;
  }
  x_ = x;
  y_ = y;
  square_ = next;
  return true;
}

void Course::bounce(const IsOpen& is_open) {
  const Direction way = blocked_way_;
  const bool is_open_on_right = is_open(square_ + turned(way, 1));
  const bool glances = is_diagonal(way) && is_open(square_ + turned(way, -1)) != is_open_on_right;
  const int glancing_turn = is_open_on_right ? 2 : -2;
  *this = Course(square_, square_ + turned(way, glances ? glancing_turn : 4));
}

void Course::reverse() {
  // A shot that has only just turned is still on the square where it did so.
  LineStepper x = x_;
  LineStepper y = y_;
  x.step();
  y.step();
  const Point behind{2 * square_.x - x.rounded_up(), 2 * square_.y - y.rounded_up()};
  *this = Course(square_, square_ != from_ ? from_ : behind);
}

std::vector<Point> path_of(Point from, const Aim& aim, int range, const IsOpen& is_open) {
  const Point through = aimed_square(from, aim);
  if (std::holds_alternative<Point>(aim)) range = std::min(range, step_distance(from, through));
  return squares_along(from, through, {AreaShape::bolt, range}, is_open);
}

std::vector<Point> squares_reached(Point from, const Aim& aim, const Targeting& targeting,
                                   const IsOpen& is_open) {
  const Point through = aimed_square(from, aim);
  switch (targeting.shape) {
    case AreaShape::none: return {};
    case AreaShape::bolt: return path_of(from, aim, targeting.range, is_open);
    case AreaShape::ray:
    case AreaShape::line: return squares_along(from, through, targeting, is_open);
    case AreaShape::direction:
      return path_of(from, nearest_direction(from, through), targeting.range, is_open);
    case AreaShape::burst: return squares_around(from, targeting.range, is_open);
    case AreaShape::cone: {
      std::vector<Point> squares = squares_around(from, targeting.range, is_open);
      std::erase_if(squares, [&](Point square) { return !is_in_cone(from, through, square); });
      return squares;
    }
    case AreaShape::creature:
    case AreaShape::square: break;
  }
  // A creature may be aimed at even in a shut door, but nothing can be thrown into one.
  const bool can_land = targeting.shape == AreaShape::creature || is_open(through);
  if (!can_land || step_distance(from, through) > targeting.range ||
      !is_line_open(from, through, is_open))
    return {};
  return squares_around(through, targeting.radius, is_open);
}

bool is_open_to_shots(const View& view, Point square) {
  return view.terrain(square) == Terrain::rock || is_clear(view.terrain(square));
}

std::vector<Point> trajectory(const View& view, const Aim& aim, const Targeting& targeting) {
  const Point from = view.self().value_or(Point{});
  // Something can be thrown at a barrel, though not past it.
  const bool is_thrown = targeting.shape == AreaShape::square;
  return squares_reached(from, aim, targeting, [&](Point square) {
    return is_open_to_shots(view, square) ||
           (is_thrown && view.terrain(square) == Terrain::obstacle &&
            square == aimed_square(from, aim));
  });
}

bool is_in_reach(const View& view, Point square, const Targeting& targeting) {
  const std::vector<Point> squares = trajectory(view, square, targeting);
  return std::ranges::find(squares, square) != squares.end();
}

std::optional<int> chance_to_hit(const MapObject& monster, const Targeting& targeting) {
  if (monster.is(Mark::unseen)) return std::nullopt;
  std::int64_t chance = 100;
  if (targeting.roll == HitRoll::melee) chance = monster.chances.melee;
  if (targeting.roll == HitRoll::missile) chance = monster.chances.missile;
  if (targeting.roll == HitRoll::dodge) chance -= monster.chances.dodge;
  return static_cast<int>(std::clamp<std::int64_t>(chance + targeting.accuracy, 0, 100));
}

}  // namespace warren
