#include "game/monsters/upkeep.hpp"

#include <algorithm>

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

void keep_up(Creature& monster, int turn) {
  if (turn % turns_per_hit_point(monster) == 0) heal(monster, 1);
  if (monster.is_helpless()) --monster.conditions.helpless_turns;
}

void catch_up(Creature& monster, int turns) {
  heal(monster, turns / turns_per_hit_point(monster));
  // A timer stops at 1, so that its condition ends in an ordinary upkeep.
  int& helpless_turns = monster.conditions.helpless_turns;
  if (helpless_turns > 0) helpless_turns = std::max(1, helpless_turns - turns);
}

}  // namespace warren
