#include "journeys/journey_planner.hpp"

#include <utility>

#include "core/pathfinding.hpp"
#include "core/text.hpp"
#include "core/warnings.hpp"

namespace warren::journeys {
namespace {

const MapObject* find_menace(const View& view) {
  for (const auto& [square, thing] : view.things) {
    if (thing.menacing) return &thing;
  }
  return nullptr;
}

bool is_unsteady(const View& view) {
  return view.status.is(Condition::confused) || view.status.is(Condition::stunned);
}

bool is_hazard(const MapObject* thing) {
  return thing != nullptr &&
         (thing->kind == MapObjectKind::monster || thing->kind == MapObjectKind::trap ||
          thing->on_trap || is_immovable_peaceful(*thing));
}

// True for an item that no hero has stood on. A shop's goods do not count, or exploring would stop
// at each of them.
bool is_new_item(const MapObject* thing) {
  return thing != nullptr && thing->unvisited && thing->price == 0;
}

bool is_friendly(const MapObject& thing) {
  return thing.kind == MapObjectKind::companion || thing.kind == MapObjectKind::pet ||
         thing.kind == MapObjectKind::peaceful;
}

// Names a hazard, and says how to get past it.
std::string in_the_way(const MapObject& thing) {
  if (thing.kind == MapObjectKind::monster)
    return "The " + thing.name + " is in the way. Walk into it to attack it.";
  if (is_immovable_peaceful(thing))
    return "The " + thing.name + " is in the way, and cannot make room. Wait, or go round.";
  const std::string trap = thing.kind == MapObjectKind::trap ? "The " + thing.name : "A trap";
  return trap + " is in the way. Walk onto it to risk it.";
}

// Steps in a direction, or stops if the step would pick a fight, spring a known trap or force a
// lock.
JourneyStep step(const View& view, Point here, Direction way) {
  if (const MapObject* thing = view.thing_at(here + way); is_hazard(thing))
    return StopJourney{in_the_way(*thing)};
  if (view.terrain(here + way) == Terrain::locked_door)
    return StopJourney{"A locked door is in the way. Walk into it to force it."};
  return Move{way};
}

// Steps towards the nearest goal. If there is no clear route, the hero walks up to the obstacle.
JourneyStep head_for(const View& view, Point here, const std::function<bool(Point)>& is_goal,
                     const char* if_no_way) {
  const auto is_safe_goal = [&](Point square) {
    return is_goal(square) && !is_hazard(view.thing_at(square)) &&
           view.terrain(square) != Terrain::locked_door;
  };
  auto route = find_route(view, here, is_safe_goal);
  if (!route) route = find_route(view, here, is_goal, through_anything);
  return route ? step(view, here, route->first_step) : StopJourney{if_no_way};
}

JourneyStep head_for_level(const View& view, Point here, int depth) {
  const bool is_below = depth > view.status.depth;
  const Terrain stairs = is_below ? Terrain::stairs_down : Terrain::stairs_up;
  if (view.terrain(here) == stairs) return is_below ? Action(GoDown{}) : Action(GoUp{});
  return head_for(
      view, here, [&](Point square) { return view.terrain(square) == stairs; },
      "You know no way to the stairs.");
}

bool is_landmark(const View& view, Point square) {
  const Terrain terrain = view.terrain(square);
  const MapObject* thing = view.thing_at(square);
  const bool is_plain = is_solid(terrain) || terrain == Terrain::floor ||
                        terrain == Terrain::corridor || is_liquid(terrain);
  return !is_plain || (thing != nullptr && !is_friendly(*thing));
}

// Returns the direction in which a corridor goes on, or nullopt unless there is exactly one.
std::optional<Direction> corridor_direction(const View& view, Point here, Direction heading) {
  std::vector<Direction> ways;
  for (const Direction way : straight_directions) {
    if (way != turned(heading, 4) && can_step(view, here, way)) ways.push_back(way);
  }
  return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
}

}  // namespace

JourneyStep JourneyPlanner::next(const View& view) {
  const Point here = view.self().value_or(Point{});
  if (std::exchange(last_hp_, view.status.hp).value_or(0) > view.status.hp) return StopJourney{};
  if (steps_ == max_journey_steps) return StopJourney{"You stop for breath."};
  // A player who names a direction, a square or an action gets one step of it, whatever is about.
  const bool is_deliberate = !has_started() && (std::holds_alternative<Run>(journey_) ||
                                                std::holds_alternative<Travel>(journey_) ||
                                                std::holds_alternative<Repeat>(journey_));
  if (const MapObject* menace = find_menace(view); menace != nullptr && !is_deliberate) {
    if (has_started()) return StopJourney{};
    return StopJourney{"Not with the " + menace->name +
                       " about. Fight it, or move a step at a time."};
  }
  // The vault guard is peaceful, but would not stay so through a rest.
  if (view.status.is(Condition::challenged)) return StopJourney{"The guard is waiting to be paid."};
  const auto* repeat = std::get_if<Repeat>(&journey_);
  const bool stays_put = std::holds_alternative<Rest>(journey_) ||
                         (repeat != nullptr && !std::holds_alternative<Move>(repeat->action));
  if (is_unsteady(view) && !stays_put) {
    return StopJourney{"You are too dizzy to find your way. Wait until it passes."};
  }
  JourneyStep planned =
      std::visit([&](auto& journey) { return choose(view, here, journey); }, journey_);
  if (std::holds_alternative<Action>(planned)) ++steps_;
  last_square_ = here;
  return planned;
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Run& run) {
  if (!has_started()) return step(view, here, run.direction);
  if (here == last_square_ || !view.floor.empty()) return StopJourney{};
  const Terrain underfoot = view.terrain(here);
  if (underfoot == Terrain::corridor && !is_diagonal(run.direction)) {
    const auto way = corridor_direction(view, here, run.direction);
    if (!way || is_shut(view.terrain(here + *way))) return StopJourney{};
    run.direction = *way;
    return step(view, here, *way);
  }
  const bool is_beside_something = std::ranges::any_of(std::array{-2, 0, 2}, [&](int eighths) {
    return is_landmark(view, here + turned(run.direction, eighths));
  });
  const bool can_go_on = can_step(view, here, run.direction);
  if (underfoot != Terrain::floor || is_beside_something || !can_go_on) return StopJourney{};
  return step(view, here, run.direction);
}

JourneyStep JourneyPlanner::choose(const View& view, Point /*here*/, Rest /*rest*/) const {
  const bool is_ailing = is_unsteady(view) || view.status.is(Condition::blind) ||
                         view.status.is(Condition::trapped) || view.status.is(Condition::floating);
  if (view.status.hp < view.status.max_hp || is_ailing) return Search{};
  return StopJourney{has_started() ? "You are rested." : "You need no rest."};
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Travel travel) const {
  if (here == travel.goal) return StopJourney{has_started() ? "" : "You are there already."};
  return head_for(
      view, here, [&](Point square) { return square == travel.goal; }, "You know no way there.");
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, Explore /*explore*/) {
  if (is_on_new_item_ && !view.floor.empty()) return StopJourney{};
  const auto is_new = [&](Point square) {
    return borders_unseen_squares(view, square) || is_new_item(view.thing_at(square));
  };
  JourneyStep planned = head_for(view, here, is_new, "You have seen all that can be walked to.");
  const Move* move = std::get_if<Move>(std::get_if<Action>(&planned));
  is_on_new_item_ = move != nullptr && is_new_item(view.thing_at(here + move->direction));
  return planned;
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, const Follow& follow) {
  const auto leader =
      std::ranges::find(view.party, fold_name(follow.name),
                        [](const Companion& other) { return fold_name(other.name); });
  if (leader == view.party.end()) return StopJourney{"No living hero of the party has that name."};
  if (leader->stepped_out) return StopJourney{leader->name + " has stepped out."};
  if (leader->depth != view.status.depth) return head_for_level(view, here, leader->depth);
  const auto is_beside_leader = [&](Point square) {
    return std::ranges::any_of(all_directions, [&](Direction way) {
      const MapObject* thing = view.thing_at(square + way);
      return thing != nullptr && thing->kind == MapObjectKind::companion &&
             thing->name == leader->name;
    });
  };
  if (!is_beside_leader(here))
    return head_for(view, here, is_beside_leader, "You know no way there.");
  // The step limit applies to each chase, not to the whole time spent following.
  steps_ = std::min(steps_, 1);
  // WaitForOthers in a fight would keep the other heroes waiting for this one.
  if (std::ranges::any_of(view.party, &Companion::waits_for_you))
    return StopJourney{"There is a fight."};
  return WaitForOthers{};
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, const Trek& trek) const {
  if (trek.depth == view.status.depth) return choose(view, here, Travel{trek.goal.value_or(here)});
  JourneyStep planned = head_for_level(view, here, trek.depth);
  const auto* action = std::get_if<Action>(&planned);
  const std::string warning = action != nullptr ? warning_for(view, *action) : "";
  if (warning.empty()) return planned;
  return StopJourney{warning + " Wait for it, or take the stairs yourself."};
}

JourneyStep JourneyPlanner::choose(const View& view, Point here, const Repeat& repeat) const {
  if (steps_ == repeat.times) return StopJourney{};
  const auto* move = std::get_if<Move>(&repeat.action);
  return move != nullptr ? step(view, here, move->direction) : repeat.action;
}

}  // namespace warren::journeys
