#include "game/ai/waking.hpp"

#include <utility>

#include "game/primitives/odds.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/sight.hpp"
#include "game/dungeon/noise.hpp"

namespace warren {

namespace {

bool is_done_waiting(const Level& level, const Creature& monster) {
  if (monster.stats.hp < monster.stats.max_hp) return true;
  const bool needs_approach = monster.as_monster().strategy.vigil == Vigil::until_approached;
  return std::ranges::any_of(level.heroes, [&](CreatureId id) {
    const Creature& hero = level.creature(id);
    if (needs_approach) return adjacent(monster.position, hero.position);
    return can_make_out(monster, hero) && has_clear_line(level, monster.position, hero.position);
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
        !hero.has(Trait::stealthy) && has_clear_line(level, monster.position, hero.position)) {
      is_near = true;
      is_loud = is_loud || hero.has(Trait::aggravates);
    }
  }
  if (!is_near || (monster.has(Trait::heavy_sleeper) && !rng.one_in(50))) return false;
  return is_loud || monster.has(Trait::light_sleeper) || rng.one_in(7);
}

bool comes_round(const Stage& stage, Creature& monster) {
  if (monster.is_helpless() || monster.has(Trait::held)) return false;
  Strategy& strategy = monster.as_monster().strategy;
  if (strategy.vigil != Vigil::none) {
    if (!is_done_waiting(stage.level, monster)) return false;
    strategy.vigil = Vigil::none;
    monster.conditions.asleep = false;
    stage.note(Fact::stirred, monster);
  }
  if (monster.conditions.asleep && !is_disturbed(stage.level, monster, stage.rng())) return false;
  wake(stage, monster);
  if (!std::exchange(strategy.has_just_arrived, false)) return true;
  stage.note(Fact::got_bearings, monster);
  return false;
}

void announce(const Stage& stage, Creature& monster) {
  MonsterPart& self = monster.as_monster();
  if (self.strategy.has_announced || self.species->announces.empty() || self.disguise ||
      monster.conditions.asleep || !party_perceives(stage.level, monster)) {
    return;
  }
  self.strategy.has_announced = true;
  stage.say(self.species->announces, monster);
}

}  // namespace warren
