#include "game/ai/waking.hpp"

#include <utility>

#include "game/dungeon/noise.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game {

namespace {

bool is_done_waiting(const Level& level, const Creature& monster) {
  if (monster.stats.hp < monster.stats.max_hp) return true;
  const bool needs_approach =
      monster.as_monster().strategy.vigil == WakeCondition::until_approached;
  return std::ranges::any_of(level.heroes, [&](CreatureId id) {
    const Creature& hero = level.creature(id);
    if (needs_approach) return adjacent(monster.position, hero.position);
    return can_see_clearly(monster, hero) &&
           has_line_of_sight(level, monster.position, hero.position);
  });
}

}  // namespace

bool is_disturbed(const Level& level, const Creature& monster, Rng& rng) {
  constexpr int waking_squared_distance = 100;
  bool is_near = false;
  bool is_loud = false;
  for (const CreatureId id : level.heroes) {
    const Creature& hero = level.creature(id);
    if (squared_distance(monster.position, hero.position) <= waking_squared_distance &&
        !hero.has(Trait::stealthy) && has_line_of_sight(level, monster.position, hero.position)) {
      is_near = true;
      is_loud = is_loud || hero.has(Trait::aggravates);
    }
  }
  if (!is_near || (monster.has(Trait::heavy_sleeper) && !rng.one_in(50))) return false;
  return is_loud || monster.has(Trait::light_sleeper) || rng.one_in(7);
}

bool try_to_become_alert(const RuleContext& context, Creature& monster) {
  if (monster.is_helpless() || monster.has(Trait::held) || monster.has(Trait::dazed)) return false;
  Strategy& strategy = monster.as_monster().strategy;
  if (strategy.vigil != WakeCondition::none) {
    if (!is_done_waiting(context.level, monster)) return false;
    strategy.vigil = WakeCondition::none;
    monster.conditions.asleep = false;
    context.emit_fact(Fact::stirred, monster);
  }
  if (monster.conditions.asleep && !is_disturbed(context.level, monster, context.rng()))
    return false;
  wake(context, monster);
  if (!std::exchange(strategy.has_just_arrived, false)) return true;
  context.emit_fact(Fact::got_bearings, monster);
  return false;
}

void announce_first_sighting(const RuleContext& context, Creature& monster) {
  MonsterPart& self = monster.as_monster();
  if (self.strategy.has_announced || self.species->announces.empty() || self.disguise ||
      monster.conditions.asleep || !party_perceives(context.level, monster)) {
    return;
  }
  self.strategy.has_announced = true;
  context.emit_phrase(self.species->announces, monster);
}

}  // namespace warren::game
