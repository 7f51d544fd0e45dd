#include "game/creatures/recovery.hpp"

#include <algorithm>

namespace warren::game {

int turns_per_hit_point(const Creature& monster) {
  return monster.has(Trait::regenerates) ? 1 : 20;
}

void heal_monster(Creature& monster, int points) {
  monster.stats.hp += std::min(points, monster.stats.max_hp - monster.stats.hp);
}

void heal_for_missed_turns(Creature& monster, int turns) {
  heal_monster(monster, monster.has(Trait::boss) ? turns : turns / turns_per_hit_point(monster));
  count_monster_turns(monster, turns);
}

void count_monster_turns(Creature& monster, int turns) {
  for (auto& [hero, history] : monster.as_monster().feuds) history.turns_recovered += turns;
}

void heal_for_turns_away(Creature& monster, const Creature& hero) {
  // A hero who joins a clock in the middle of a round can be a turn or two ahead of it.
  constexpr int min_turns_away = 3;
  const auto& histories = monster.as_monster().feuds;
  const auto history = histories.find(hero.id);
  if (history == histories.end() || monster.is_dead()) return;
  const int missed =
      hero.as_hero().turn - history->second.last_turn - history->second.turns_recovered;
  if (missed >= min_turns_away) heal_for_missed_turns(monster, missed);
}

}  // namespace warren::game
