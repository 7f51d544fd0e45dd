#include "bot/terrain.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "core/pathfinding.hpp"

namespace warren::bot {
namespace {

bool is_flammable(const View& view, Point square) {
  const LegendEntry* hazard = view.hazard_at(square);
  return view.ground_is(square, LegendMark::flammable) ||
         (hazard != nullptr && hazard->is(LegendMark::flammable));
}

bool is_safe_to_enter(const View& view, Point square) {
  const MapObject* thing = view.thing_at(square);
  const bool is_taken = thing != nullptr && thing->kind != MapObjectKind::item;
  return is_ground(view.terrain(square)) && !view.is_harmful(square) && !is_taken &&
         !view.has_trap_at(square);
}

}  // namespace

Plan leave_hazard(const Situation& situation) {
  const View& view = situation.view;
  if (!view.has_harmful_hazard_at(situation.here) || situation.is_caught() ||
      situation.status.is(Condition::trapped))
    return std::nullopt;
  const auto cost = [&](Direction way) {
    const Point square = situation.here + way;
    const auto hazards_beside = std::ranges::count_if(all_directions, [&](Direction next) {
      const LegendEntry* hazard = view.hazard_at(square + next);
      return hazard != nullptr && hazard->is(LegendMark::harmful) &&
             !hazard->is(LegendMark::announced);
    });
    const int distance =
        situation.menaces.empty() ? 0 : step_distance(square, situation.menaces.front().square);
    return std::tuple{hazards_beside > 0 && is_flammable(view, square),
                      situation.is_hp_below(40) ? -distance : distance, hazards_beside};
  };
  std::optional<Direction> best;
  for (const Direction way : all_directions) {
    if (can_step(view, situation.here, way) && is_safe_to_enter(view, situation.here + way) &&
        (!best || cost(way) < cost(*best)))
      best = way;
  }
  if (best) return Move{*best};
  if (view.hazard_at(situation.here)->is(LegendMark::announced)) return std::nullopt;
  return situation.walk_to([&](Point square) { return is_safe_to_enter(view, square); },
                           {.hazards = true});
}

bool would_burn_itself(const Situation& situation, Point square) {
  return step_distance(situation.here, square) <= 2 && is_flammable(situation.view, square) &&
         is_flammable(situation.view, situation.here);
}

Plan unless_into_hazard(const Situation& situation, Plan plan) {
  const Move* move = plan ? std::get_if<Move>(&*plan) : nullptr;
  if (move == nullptr) return plan;
  const Point square = situation.here + move->direction;
  const bool is_a_blow = situation.view.has_at(square, MapObjectKind::monster);
  return !is_a_blow && situation.view.has_harmful_hazard_at(square) ? Plan(Search{}) : plan;
}

}  // namespace warren::bot
