#include "game/monsters/walking.hpp"

#include "game/creatures/conditions.hpp"
#include "game/dungeon/stepping.hpp"
#include "game/monsters/deciding.hpp"

namespace warren {

void walk(const Stage& stage, Creature& monster, std::optional<Point> square) {
  constexpr std::size_t track_length = 4;
  if (!square) return;
  if (monster.has(Trait::trapped)) {
    if (stage.rng().one_in(40)) end_condition(stage, monster, Trait::trapped);
    return;
  }
  const Point from = monster.position;
  step_to(stage, monster, *square);
  if (monster.position != from) leave_mark(monster.as_monster().track, from, track_length);
}

void wander(const Stage& stage, Creature& monster) {
  const std::vector<Point> squares = legal_steps(stage.level, monster);
  if (!squares.empty()) return walk(stage, monster, stage.rng().pick(squares));
  // It struggles even with nowhere to go.
  if (monster.has(Trait::trapped)) walk(stage, monster, monster.position);
}

}  // namespace warren
