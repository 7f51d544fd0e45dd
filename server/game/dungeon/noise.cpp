#include "game/dungeon/noise.hpp"

namespace warren::game {

void wake(const RuleContext& context, Creature& monster) {
  if (!monster.conditions.asleep || monster.is_dead() || monster.is_hiding(HidingPlace::buried))
    return;
  monster.conditions.asleep = false;
  context.emit_fact(Fact::woke, monster);
}

void make_noise(const RuleContext& context, Point source, int radius) {
  for (const CreatureId id : context.level.chain) {
    Creature& monster = context.level.creature(id);
    if (step_distance(monster.position, source) <= radius) wake(context, monster);
  }
}

}  // namespace warren::game
