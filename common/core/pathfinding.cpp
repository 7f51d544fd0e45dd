#include "core/pathfinding.hpp"

#include <bitset>
#include <utility>
#include <vector>

namespace warren {
namespace {

// Straight steps come first, so that routes do not zigzag.
constexpr std::array step_order{Direction::n,  Direction::e,  Direction::s,  Direction::w,
                                Direction::ne, Direction::se, Direction::sw, Direction::nw};

using Squares = std::bitset<map_area>;

template <class Predicate>
Squares squares_where(const View& view, Predicate matches) {
  Squares squares;
  for (const auto& [square, thing] : view.things) squares[index_of(square)] = matches(thing);
  return squares;
}

bool is_obstacle(const MapObject& thing, RouteOptions options) {
  const bool is_trap = thing.kind == MapObjectKind::trap || thing.on_trap;
  return (is_trap && !options.traps) ||
         (thing.kind == MapObjectKind::monster && !options.monsters) ||
         (is_immovable_peaceful(thing) && !options.immovable_peacefuls);
}

// The routes that are yet to be extended, in order of their harmful squares and then their steps.
class RouteQueue {
 public:
  explicit RouteQueue(Point from) : extended_{{.goal = from}} { extended_.reserve(map_area); }

  // A route that is pushed must be one step longer than the last that was popped.
  void push(const Route& route) { extended_.push_back(route); }
  void push_into_harm(Route route) {
    if (route.harmful_squares++ == 0) route.first_harmful = route.goal;
    harmed_.push_back(route);
  }

  // Each list is in order already, so the best route is at the front of one of them.
  std::optional<Route> pop() {
    const bool has_extended = next_extended_ < extended_.size();
    const bool has_harmed = next_harmed_ < harmed_.size();
    if (has_harmed &&
        (!has_extended || cost(harmed_[next_harmed_]) < cost(extended_[next_extended_])))
      return harmed_[next_harmed_++];
    return has_extended ? std::optional(extended_[next_extended_++]) : std::nullopt;
  }

 private:
  static std::pair<int, int> cost(const Route& route) {
    return {route.harmful_squares, route.steps};
  }

  std::vector<Route> extended_;
  std::vector<Route> harmed_;  // The routes whose last square is harmful.
  std::size_t next_extended_ = 0;
  std::size_t next_harmed_ = 0;
};

bool may_step(const View& view, Point from, Direction way, RouteOptions options) {
  const bool is_a_guess = options.unseen_squares && view.terrain(from + way) == Terrain::rock &&
                          !cuts_door_corner(view.terrain(from), way, Terrain::floor);
  return is_a_guess || can_step(view, from, way);
}

Route with_step(Route route, Direction way) {
  if (route.steps++ == 0) route.first_step = way;
  route.goal = route.goal + way;
  return route;
}

std::optional<Route> search(const View& view, Point from, const std::function<bool(Point)>& is_goal,
                            RouteOptions options, const Squares& in_the_way) {
  Squares reached;
  reached.set(index_of(from));
  RouteQueue queue(from);
  while (const std::optional<Route> route = queue.pop()) {
    const bool may_enter_harm = options.hazards || view.is_harmful(route->goal);
    for (const Direction way : step_order) {
      const Point square = route->goal + way;
      if (!on_map(square) || reached[index_of(square)] ||
          !may_step(view, route->goal, way, options))
        continue;
      if (is_goal(square)) return with_step(*route, way);
      const bool is_harmful = view.is_harmful(square);
      // The square stays unreached, since a route that is still on its way out of harm may cross
      // it.
      if (is_harmful && !may_enter_harm) continue;
      reached.set(index_of(square));
      const bool is_locked = view.terrain(square) == Terrain::locked_door && !options.locked_doors;
      if (is_locked || in_the_way[index_of(square)]) continue;
      is_harmful ? queue.push_into_harm(with_step(*route, way))
                 : queue.push(with_step(*route, way));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Route> find_route(const View& view, Point from,
                                const std::function<bool(Point)>& is_goal, RouteOptions options) {
  constexpr int max_extra_steps = 2;
  const Squares obstacles =
      squares_where(view, [&](const MapObject& thing) { return is_obstacle(thing, options); });
  const std::optional<Route> direct = search(view, from, is_goal, options, obstacles);
  if (!direct) return direct;
  // Only a friend on the very next square is avoided, since one further on will have moved by then.
  // A peaceful monster may well stay put, so all are avoided: a detour that began only beside one
  // would be given up after one step.
  const bool meets_friend = view.has_companion_at(from + direct->first_step);
  const Squares people = squares_where(view, [&](const MapObject& thing) {
    return thing.kind == MapObjectKind::peaceful ||
           (meets_friend && thing.kind == MapObjectKind::companion);
  });
  if (people.none()) return direct;
  const std::optional<Route> detour = search(view, from, is_goal, options, obstacles | people);
  const bool is_worth_it = detour && detour->steps <= direct->steps + max_extra_steps &&
                           detour->harmful_squares <= direct->harmful_squares;
  return is_worth_it ? detour : direct;
}

bool is_in_a_fight(const View& view) {
  return std::ranges::any_of(view.things, [](const auto& one) { return one.second.menacing; });
}

bool is_immovable_peaceful(const MapObject& thing) {
  return thing.kind == MapObjectKind::peaceful &&
         (thing.asleep || thing.is(Mark::trapped) || thing.is(Mark::tail));
}

bool can_step(const View& view, Point from, Direction way) {
  const Terrain to = view.terrain(from + way);
  return (is_ground(to) || is_shut(to)) && !cuts_door_corner(view.terrain(from), way, to);
}

bool borders_unseen_squares(const View& view, Point square) {
  return std::ranges::any_of(
      all_directions, [&](Direction way) { return view.terrain(square + way) == Terrain::rock; });
}

}  // namespace warren
