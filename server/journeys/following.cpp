#include "journeys/following.hpp"

#include <algorithm>

#include "core/pathfinding.hpp"
#include "core/text.hpp"
#include "journeys/walking.hpp"

namespace warren::journeys {
namespace {

// Routes are worked out as if no friend were in the way, since those ahead will move on.
View without_friends(View view) {
  std::erase_if(view.things,
                [](const auto& entry) { return entry.second.kind == MapObjectKind::companion; });
  return view;
}

// Returns a free step that brings the hero as near to their goal as the route's own first step.
std::optional<Direction> step_around(const View& view, const View& open, Point here,
                                     const std::function<bool(Point)>& is_goal) {
  const std::optional<Route> best = find_route(open, here, is_goal);
  for (const Direction way : all_directions) {
    const Point square = here + way;
    if (!best || !can_step(view, here, way) || view.has_companion_at(square) ||
        !std::holds_alternative<Action>(step(view, here, way)))
      continue;
    if (is_goal(square)) return way;
    const std::optional<Route> rest = find_route(open, square, is_goal);
    if (rest && rest->steps < best->steps) return way;
  }
  return std::nullopt;
}

}  // namespace

const Companion* companion_named(const View& view, const std::string& name) {
  const auto found = std::ranges::find(
      view.party, fold_name(name), [](const Companion& other) { return fold_name(other.name); });
  return found == view.party.end() ? nullptr : &*found;
}

JourneyStep step_after(const View& view, Point here, const Companion& leader,
                       const std::set<std::string>& followers) {
  const std::optional<Point> goal = view.square_of(leader);
  if (!goal || step_distance(here, *goal) <= 1) return WaitForOthers{};
  const auto is_goal = [&](Point square) { return adjacent(square, *goal); };
  const View open = without_friends(view);
  JourneyStep planned =
      head_for(open, here, is_goal).value_or(StopJourney{"You know no way there."});
  const Move* move = std::get_if<Move>(std::get_if<Action>(&planned));
  if (move == nullptr || !view.has_companion_at(here + move->direction)) return planned;
  if (const std::optional<Direction> way = step_around(view, open, here, is_goal))
    return Move{*way};
  return followers.contains(view.thing_at(here + move->direction)->name) ? WaitForOthers{}
                                                                         : planned;
}

JourneyStep step_after_to_level(const View& view, Point here, LevelId level,
                                const std::set<std::string>& followers) {
  JourneyStep planned = head_for_level(without_friends(view), here, level);
  const Move* move = std::get_if<Move>(std::get_if<Action>(&planned));
  const bool is_in_line = move != nullptr && view.has_companion_at(here + move->direction) &&
                          followers.contains(view.thing_at(here + move->direction)->name);
  return is_in_line ? WaitForOthers{} : planned;
}

bool should_resume_following(const View& view, const std::string& name) {
  const Companion* leader = companion_named(view, name);
  const std::optional<Point> here = view.self();
  const auto needs_the_hero = [&](const Companion& other) {
    return other.waits_for_you ||
           (other.plight == Plight::down && other.level_id() == view.status.level_id());
  };
  if (leader == nullptr || !leader->is_on_the_map() || !here || is_in_a_fight(view) ||
      std::ranges::any_of(view.party, needs_the_hero))
    return false;
  const std::optional<Point> square = view.square_of(*leader);
  return !square || step_distance(*here, *square) > 2;
}

HeldPlace held_place(const View& view, Point here) {
  HeldPlace place{.square = here};
  const auto is_foe = [&](Point square) { return view.has_at(square, MapObjectKind::monster); };
  for (const auto& [square, thing] : view.things) {
    if (is_foe(square) && adjacent(square, here)) ++place.foes_beside;
    if (is_foe(square) && thing.menacing) ++place.menaces;
  }
  const std::optional<Route> route = find_route(view, here, is_foe);
  place.has_a_way = route && !view.has_companion_at(here + route->first_step);
  place.ready_abilities =
      static_cast<int>(std::ranges::count_if(view.abilities, &AbilityEntry::is_ready));
  place.friends_in_need =
      static_cast<int>(std::ranges::count_if(view.party, [](const Companion& other) {
        return std::int64_t{3} * other.hp < other.max_hp;
      }));
  return place;
}

}  // namespace warren::journeys
