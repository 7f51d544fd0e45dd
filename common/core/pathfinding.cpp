#include "core/pathfinding.hpp"

#include <bitset>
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

std::optional<Route> search(const View& view, Point from, const std::function<bool(Point)>& is_goal,
                            RouteOptions options, const Squares& in_the_way) {
  Squares reached;
  reached.set(index_of(from));
  std::vector<Route> frontier{{.goal = from}};
  frontier.reserve(map_area);
  for (std::size_t next = 0; next < frontier.size(); ++next) {
    const Route route = frontier[next];
    for (const Direction way : step_order) {
      const Point square = route.goal + way;
      if (!on_map(square) || reached[index_of(square)]) continue;
      const bool is_a_guess = options.unseen_squares && view.terrain(square) == Terrain::rock &&
                              !cuts_door_corner(view.terrain(route.goal), way, Terrain::floor);
      if (!is_a_guess && !can_step(view, route.goal, way)) continue;
      reached.set(index_of(square));
      const Route longer{route.steps == 0 ? way : route.first_step, square, route.steps + 1};
      if (is_goal(square)) return longer;
      const bool is_locked = view.terrain(square) == Terrain::locked_door && !options.locked_doors;
      if (!is_locked && !in_the_way[index_of(square)]) frontier.push_back(longer);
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
  return detour && detour->steps <= direct->steps + max_extra_steps ? detour : direct;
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
