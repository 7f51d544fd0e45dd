#include "game/monsters/waking.hpp"

#include "game/perception/line.hpp"

namespace warren {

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

void wake(const Stage& stage, Creature& monster) {
  if (!monster.conditions.asleep || monster.is_dead()) return;
  monster.conditions.asleep = false;
  stage.note(Fact::woke, monster);
}

void make_noise(const Stage& stage, Point source, int radius) {
  for (const CreatureId id : stage.level.chain) {
    Creature& monster = stage.level.creature(id);
    if (kings_moves(monster.position, source) <= radius) wake(stage, monster);
  }
}

}  // namespace warren
