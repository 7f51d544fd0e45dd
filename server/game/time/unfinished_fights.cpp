#include "game/time/unfinished_fights.hpp"

#include <algorithm>

#include "game/creatures/recovery.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

void hold_fight_for(Level& level, const Creature& hero) {
  for (const CreatureId id : level.chain) {
    Creature& monster = level.creature(id);
    if (is_engaged(level, monster, hero) && !monster.as_monster().office)
      monster.as_monster().waits_for = hero.id;
  }
}

void release_fight_of(Level& level, CreatureId hero) {
  for (const CreatureId id : level.chain) {
    std::optional<CreatureId>& awaited = level.creature(id).as_monster().waits_for;
    if (awaited == hero) awaited.reset();
  }
}

void resume_fights(Level& level) {
  const bool is_shared = level.heroes.size() > 1;
  for (auto& [id, monster] : level.creatures) {
    if (monster.is_hero()) continue;
    MonsterPart& self = monster.as_monster();
    if (!self.waits_for && (!is_shared || self.feuds.empty())) continue;
    for (const CreatureId hero : level.heroes) {
      if (!is_engaged(level, monster, level.creature(hero))) continue;
      self.waits_for.reset();
      heal_for_turns_away(monster, level.creature(hero));
    }
  }
}

void heal_foes_of(World& world, CreatureId hero) {
  for (auto& entry : world.levels.unpack_all()) {
    Level& level = entry.second;
    for (const CreatureId id : level.chain) {
      Creature& monster = level.creature(id);
      if (monster.is_dead() || !monster.as_monster().feuds.contains(hero)) continue;
      const bool is_fighting = std::ranges::any_of(level.heroes, [&](CreatureId other) {
        return is_engaged(level, monster, level.creature(other));
      });
      if (!is_fighting) heal_monster(monster, monster.stats.max_hp);
    }
  }
}

}  // namespace warren::game
