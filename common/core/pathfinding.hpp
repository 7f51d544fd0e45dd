// Pathfinding on a player's map. It reads only the view, so a route cannot reveal a secret.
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

// Returns the shortest route to a goal square other than `from`, or nullopt if there is none. The
// route swaps places with a friend or a peaceful monster only if the way round is long.
[[nodiscard]] std::optional<Route> find_route(const View& view, Point from,
                                              const std::function<bool(Point)>& is_goal,
                                              RouteOptions options = {});

[[nodiscard]] bool is_in_a_fight(const View& view);

// True for a peaceful monster that visibly cannot swap places with the hero.
[[nodiscard]] bool is_immovable_peaceful(const MapObject& thing);

// True if the terrain allows a step. A step into a shut door counts, since it opens the door.
[[nodiscard]] bool can_step(const View& view, Point from, Direction way);

// True if a neighbour of the square has never been seen.
[[nodiscard]] bool borders_unseen_squares(const View& view, Point square);

}  // namespace warren
