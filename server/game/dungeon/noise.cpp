#include "game/dungeon/noise.hpp"
#include <utility>

namespace warren {

void wake(const Stage& stage, Creature& monster) {
  if (!monster.conditions.asleep || monster.is_dead() || monster.is_under(Cover::buried)) return;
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
