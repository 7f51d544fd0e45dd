#include "journeys/charging.hpp"

#include <tuple>

#include "core/pathfinding.hpp"
#include "core/trajectory.hpp"
#include "journeys/walking.hpp"

namespace warren::journeys {
namespace {

// A foe can be in view beyond squares that are not, as down a dark corridor. The way to it is then
// a guess, of which only the first step must be known ground.
std::optional<Route> route_to(const View& view, Point here,
                              const std::function<bool(Point)>& is_goal) {
  if (auto route = find_route(view, here, is_goal)) return route;
  const auto guess = find_route(view, here, is_goal, {.unseen_squares = true});
  return guess && can_step(view, here, guess->first_step) ? guess : std::nullopt;
}

// Uses a weapon's reach: an ability that is a blow, costs nothing and is always ready.
std::optional<Action> strike_from_afar(const View& view) {
  for (const AbilityEntry& ability : view.abilities) {
    if (ability.targeting.roll != HitRoll::melee || ability.aim != AimAt::foe ||
        ability.cooldown > 0 || ability.hp_cost > 0 || !ability.is_ready())
      continue;
    for (const auto& [square, thing] : view.things) {
      if (thing.kind == MapObjectKind::monster && thing.menacing &&
          is_in_reach(view, square, ability.targeting))
        return UseAbility{ability.key, square};
    }
  }
  return std::nullopt;
}

}  // namespace

JourneyStep plan_charge(const View& view) {
  const Status& status = view.status;
  const Point here = view.self().value_or(Point{});
  if (const auto stop = stop_in_hazard(view, here)) return *stop;
  if (std::int64_t{2} * status.hp < status.max_hp)
    return StopJourney{"You are too hurt to fight blindly. Choose each move."};
  const auto is_foe = [&](Point square) { return view.has_at(square, MapObjectKind::monster); };

  // Among adjacent foes, prefer one that costs no virtue to strike, then one that is already
  // fighting, then the most dangerous.
  std::optional<Direction> blow;
  const auto threat = [&](Direction way) {
    const MapObject& foe = *view.thing_at(here + way);
    return std::tuple{foe.virtue_cost == 0, foe.menacing, foe.worst_round};
  };
  for (const Direction way : all_directions) {
    if (is_foe(here + way) && (!blow || threat(way) > threat(*blow))) blow = way;
  }
  if (blow) return Move{*blow};
  if (const std::optional<Action> thrust = strike_from_afar(view)) return *thrust;

  // A friend's fight goes on until everybody in it has moved, with or without a foe to hit.
  const bool is_awaited = std::ranges::any_of(view.party, &Companion::waits_for_you);
  const auto give_up = [&](const char* reason) {
    return is_awaited ? JourneyStep(Wait{}) : StopJourney{reason};
  };
  if (std::ranges::none_of(view.things, is_foe, [](const auto& entry) { return entry.first; }))
    return give_up("No foe is in view.");
  if (status.is(Condition::confused) || status.is(Condition::stunned))
    return StopJourney{"You are too dizzy to find your way. Wait until it passes."};
  // A sleeper or a mould is left alone while something else is coming.
  std::optional<Route> route = route_to(
      view, here, [&](Point square) { return is_foe(square) && view.thing_at(square)->menacing; });
  if (!route) route = route_to(view, here, is_foe);
  if (!route || route->harmful_squares > 0)
    return give_up("You know no safe way to a foe. Shoot, wait, or move a step at a time.");
  // Wait behind a friend. Two heroes in a corridor would otherwise swap places for ever, and
  // neither would strike.
  return view.has_companion_at(here + route->first_step) ? Action(Wait{}) : Move{route->first_step};
}

}  // namespace warren::journeys
