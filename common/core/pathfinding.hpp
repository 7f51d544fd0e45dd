// Finding the way on a player's map. It reads only the view, so a route can betray no secret.
#pragma once

#include <functional>
#include <optional>

#include "core/view.hpp"

namespace warren {

// What a route may pass through. Its last square may be any of these regardless.
struct RouteOptions {
  bool locked_doors = false;
  bool traps = false;
  bool monsters = false;
  bool immovable_peacefuls = false;
  bool unseen_squares = false;  // Squares that have never been seen are taken for floor.
};

inline constexpr RouteOptions through_anything{true, true, true, true};

struct Route {
  Direction first_step = Direction::n;
  Point goal;
  int steps = 0;
};

// The shortest way to any other square that is a goal. It trades places with a friend or a
// peaceful only if the way round is long.
[[nodiscard]] std::optional<Route> find_route(const View& view, Point from,
                                              const std::function<bool(Point)>& is_goal,
                                              RouteOptions options = {});

[[nodiscard]] bool is_in_a_fight(const View& view);

// Whether it is a peaceful that is plainly in no state to trade places.
[[nodiscard]] bool is_immovable_peaceful(const MapObject& thing);

// Whether a step is possible as far as the ground goes. One into a shut door opens it.
[[nodiscard]] bool can_step(const View& view, Point from, Direction way);

// The clear squares in a direction, for as far as anything might fly.
[[nodiscard]] std::vector<Point> line_from(const View& view, Point from, Direction way);

// Whether standing on a square would show some that have never been seen.
[[nodiscard]] bool borders_unseen_squares(const View& view, Point square);

}  // namespace warren
