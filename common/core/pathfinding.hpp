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
  // Harmful squares. Even without this, a route that starts among them may cross them to get out.
  bool hazards = false;
};

inline constexpr RouteOptions through_anything{.locked_doors = true,
                                               .traps = true,
                                               .monsters = true,
                                               .immovable_peacefuls = true,
                                               .hazards = true};

struct Route {
  Direction first_step = Direction::n;
  Point goal;
  int steps = 0;
  // The harmful squares between the start and the goal: how many there are, and the first of them.
  int harmful_squares = 0;
  Point first_harmful;
};

// Returns a route to a goal square other than `from`, or nullopt if there is none. Of the routes
// that cross the fewest harmful squares, it is the shortest. It never enters a chasm or an
// obstacle, and swaps places with a friend or a peaceful monster only if the way round is long.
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
