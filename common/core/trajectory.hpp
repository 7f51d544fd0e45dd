// The squares that a missile, bolt, ray, cone or burst reaches. The rules and a client's preview
// both use these functions, each with its own map.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/lines.hpp"
#include "core/view.hpp"

namespace warren {

// Whether a shot can cross a square.
using IsOpen = std::function<bool(Point)>;

// A shot in flight. It follows the straight line through the square that was aimed at, and once it
// has bounced it goes on in one of the eight directions.
class Course {
 public:
  // `through` must differ from `from`.
  Course(Point from, Point through);

  [[nodiscard]] Point square() const { return square_; }

  // Moves on by one square, or returns false if an obstacle is in the way.
  bool advance(const IsOpen& is_open);

  // Turns away from the obstacle that stopped advance(). A diagonal step glances off a flat wall,
  // and in every other case the shot comes straight back.
  void bounce(const IsOpen& is_open);

  // Heads back to where the shot started or last turned.
  void reverse();

 private:
  Point from_;
  Point square_;
  LineStepper x_;
  LineStepper y_;
  Direction blocked_way_ = Direction::n;
};

// Returns the squares that a shot crosses, in order, up to its range or an obstacle. A shot that is
// aimed at a square also stops on that square.
[[nodiscard]] std::vector<Point> path_of(Point from, const Aim& aim, int range,
                                         const IsOpen& is_open);

// Returns the squares that a shape reaches, nearest to its start or centre first. A square appears
// again each time a ray bounces on it or returns to it. A `creature` or `square` shape that is out
// of range or has no open line reaches nothing.
[[nodiscard]] std::vector<Point> squares_reached(Point from, const Aim& aim,
                                                 const Targeting& targeting, const IsOpen& is_open);

// Whether a player's map shows that a shot can cross a square. One that has never been seen is
// assumed to be open, since somebody may be in view beyond it.
[[nodiscard]] bool is_open_to_shots(const View& view, Point square);

// Returns squares_reached() from the hero's square, as far as a player's map shows.
[[nodiscard]] std::vector<Point> trajectory(const View& view, const Aim& aim,
                                            const Targeting& targeting);

// Whether aiming at a square would reach it, as far as a player's map shows.
[[nodiscard]] bool is_in_reach(const View& view, Point square, const Targeting& targeting);

// Returns the percentage chance that something which reaches a monster hits it, or nothing for a
// foe that is known only by its attacks.
[[nodiscard]] std::optional<int> chance_to_hit(const MapObject& monster,
                                               const Targeting& targeting);

}  // namespace warren
