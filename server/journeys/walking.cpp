#include "journeys/walking.hpp"

#include "core/pathfinding.hpp"
#include "core/text.hpp"

namespace warren::journeys {
namespace {

bool bars_the_way(const MapObject* thing) {
  return thing != nullptr &&
         (thing->kind == MapObjectKind::monster || thing->kind == MapObjectKind::trap ||
          thing->on_trap || is_immovable_peaceful(*thing));
}

// Names a thing that bars the way, and says how to get past it.
std::string in_the_way(const MapObject& thing) {
  if (thing.kind == MapObjectKind::monster)
    return capitalised(with_the(thing.name)) + " is in the way. Walk into it to attack it.";
  if (is_immovable_peaceful(thing))
    return "The " + thing.name + " is in the way, and cannot make room. Wait, or go round.";
  const std::string trap = thing.kind == MapObjectKind::trap ? "The " + thing.name : "A trap";
  return trap + " is in the way. Walk onto it to risk it.";
}

enum class Staircase : std::uint8_t { up, down, into_branch };

// A branch is entered only from the main level that it leaves from, and left only by going up.
Staircase staircase_towards(LevelId from, LevelId goal) {
  if (from.branch == goal.branch) return goal.depth > from.depth ? Staircase::down : Staircase::up;
  if (from.branch != 0) return Staircase::up;
  if (from.depth == goal.branch) return Staircase::into_branch;
  return goal.branch > from.depth ? Staircase::down : Staircase::up;
}

}  // namespace

JourneyStep step(const View& view, Point here, Direction way) {
  const Point square = here + way;
  if (const MapObject* thing = view.thing_at(square); bars_the_way(thing))
    return StopJourney{in_the_way(*thing)};
  if (view.terrain(square) == Terrain::locked_door)
    return StopJourney{"A locked door is in the way. Walk into it to force it."};
  if (view.would_fall_at(square))
    return StopJourney{"A chasm is in the way. Walk into it to jump down."};
  if (view.is_harmful(square) && !view.has_harmful_hazard_at(here))
    return stop_short_of_harm(view, square);
  return Move{way};
}

std::optional<JourneyStep> head_for(const View& view, Point here,
                                    const std::function<bool(Point)>& is_goal) {
  const auto is_safe_goal = [&](Point square) {
    return is_goal(square) && !bars_the_way(view.thing_at(square)) &&
           view.terrain(square) != Terrain::locked_door && !view.is_harmful(square);
  };
  auto route = find_route(view, here, is_safe_goal);
  if (!route) route = find_route(view, here, is_goal, through_anything);
  if (!route) return std::nullopt;
  const bool meets_hazard =
      route->harmful_squares > 0 && view.has_harmful_hazard_at(route->first_harmful);
  if (meets_hazard && !view.has_harmful_hazard_at(here))
    return stop_short_of_harm(view, route->first_harmful);
  return step(view, here, route->first_step);
}

JourneyStep head_for_level(const View& view, Point here, LevelId goal) {
  const Staircase stairs = staircase_towards(view.status.level_id(), goal);
  const auto is_stairs = [&](Point square) {
    if (stairs == Staircase::into_branch) return view.has_branch_stairs_at(square);
    return view.terrain(square) ==
           (stairs == Staircase::up ? Terrain::stairs_up : Terrain::stairs_down);
  };
  if (is_stairs(here)) return stairs == Staircase::up ? Action(GoUp{}) : Action(GoDown{});
  return head_for(view, here, is_stairs).value_or(StopJourney{"You know no way to the stairs."});
}

StopJourney stop_short_of_harm(const View& view, Point square) {
  const LegendEntry& harm = *view.harm_at(square);
  if (harm.is(LegendMark::announced)) return {"A blow is about to fall in the way. Wait for it."};
  if (view.has_harmful_hazard_at(square))
    return {capitalised(harm.name) + " is in the way. Wait, or step in at your own risk."};
  return {"The way is barred by " + harm.name + ". Step in at your own risk."};
}

std::optional<StopJourney> stop_in_hazard(const View& view, Point here) {
  if (!view.has_harmful_hazard_at(here)) return std::nullopt;
  const LegendEntry& hazard = *view.hazard_at(here);
  if (hazard.is(LegendMark::announced))
    return StopJourney{"A blow is about to fall on your square. Step off it."};
  return StopJourney{"You are standing in " + hazard.name + ". Step out of it first."};
}

}  // namespace warren::journeys
