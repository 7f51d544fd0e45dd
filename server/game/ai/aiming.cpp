// Whether a monster has a shot.
#include "game/ai/behaviours.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::ai {

std::optional<Direction> line_of_fire(const DecisionContext& now) {
  const Point here = now.monster.position;
  const int distance = step_distance(here, now.guess);
  if (distance < 2 || distance >= engagement_range) return std::nullopt;
  const std::optional<Direction> way = direction_to(here, now.guess);
  if (!way) return std::nullopt;
  const std::vector<Point> path = path_of_shot(now.level, now.monster, *way, distance);
  const bool is_blocked = std::ranges::any_of(path, [&](Point square) {
    const Creature* met = now.level.creature_at(square);
    return met != nullptr && !met->is_of_party();
  });
  return std::ssize(path) == distance && !is_blocked ? way : std::nullopt;
}

}  // namespace warren::game::ai
