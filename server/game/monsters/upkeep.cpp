#include "game/monsters/upkeep.hpp"

#include <algorithm>

#include "game/creatures/conditions.hpp"

namespace warren {
namespace {

int turns_per_hit_point(const Creature& monster) {
  return monster.has(Trait::regenerates) ? 1 : 20;
}

void heal(Creature& monster, int points) {
  if (!monster.is_dead())
    monster.stats.hp += std::min(points, monster.stats.max_hp - monster.stats.hp);
}

}  // namespace

void keep_up(const Stage& stage, Creature& monster, int turn) {
  if (monster.is_dead()) return;
  if (turn % turns_per_hit_point(monster) == 0) heal(monster, 1);
  run_down_conditions(stage, monster);
  run_down_helplessness(stage, monster);
}

void catch_up(Creature& monster, int turns) {
  heal(monster, turns / turns_per_hit_point(monster));
  // A timer stops at 1, so that its condition ends in an ordinary upkeep.
  const auto run_down = [&](int& left) { left = left > 0 ? std::max(1, left - turns) : left; };
  run_down(monster.conditions.helpless_turns);
  for (auto& [trait, left] : monster.conditions.turns_left) run_down(left);
}

}  // namespace warren
