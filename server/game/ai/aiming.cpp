// Decides whether a monster has a clear shot at its target.
#include "game/ai/behaviours.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::ai {

std::optional<Direction> line_of_fire(const DecisionContext& context) {
  const Point here = context.monster.position;
  const int distance = step_distance(here, context.guess);
  if (distance < 2 || distance >= engagement_range) return std::nullopt;
  const std::optional<Direction> way = direction_to(here, context.guess);
  if (!way || !has_line_of_sight(context.level, here, context.guess)) return std::nullopt;
  const std::vector<Point> path = path_of_shot(context.level, context.monster, *way, distance);
  const bool is_blocked = std::ranges::any_of(path, [&](Point square) {
    const Creature* met = context.level.creature_at(square);
    return met != nullptr && !met->is_party_member();
  });
  return std::ssize(path) == distance && !is_blocked ? way : std::nullopt;
}

}  // namespace warren::game::ai
