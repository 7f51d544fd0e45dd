#include "game/combat/melee.hpp"

#include "game/combat/harm.hpp"
#include "game/combat/odds.hpp"
#include "game/creatures/conditions.hpp"
#include "game/effects/effects.hpp"
#include "game/items/equipment.hpp"

namespace warren {
namespace {

constexpr int marked_turns = 10;

// It is in no state to parry, or is busy with somebody else.
bool is_off_guard(const Creature& target, const Creature& attacker) {
  if (target.is_hero()) return target.is_helpless();
  const std::optional<CreatureId> its_target = target.as_monster().target;
  return target.conditions.asleep || target.is_helpless() || target.has(Trait::fleeing) ||
         target.has(Trait::confused) || target.has(Trait::held) || its_target != attacker.id ||
         !can_make_out(target, attacker);
}

void after_a_hit(const Stage& stage, Creature& attacker, Creature& target, const Blow& blow) {
  if (attacker.has(Trait::marks_prey) && !target.has(Trait::marked)) {
    start_condition(stage, target, Trait::marked, marked_turns);
  }
  if (blow.missile.empty() && attacker.has(Trait::confusing_touch)) {
    end_condition(stage, attacker, Trait::confusing_touch);
    start_condition(stage, target, Trait::confused, stage.rng().between(20, 27));
  }
  if (!attacker.has(Trait::cancelled)) {
    apply_effects(blow.attack.effects, {.stage = stage, .user = &attacker, .target = target});
  }
}

}  // namespace

void melee(const Stage& stage, Creature& attacker, Creature& target) {
  Bonus bonus = bonus_against(attacker, target);
  if (const Item* weapon = in_use(attacker, Slot::weapon)) {
    bonus = with_weapon(bonus, *weapon, target);
  }
  if (attacker.has(Trait::backstabs) && is_off_guard(target, attacker)) {
    stage.note(Fact::backstabbed, attacker, target);
    bonus.to_hit += 4;
    bonus.damage += 2 + attacker.stats.level;
  }
  // A copy, since an effect may change what either of them has.
  for (const Attack& attack : std::vector(attacks_of(attacker))) {
    strike(stage, attacker, target, {attack, bonus});
    if (stage.is_gone(target) || stage.is_gone(attacker) ||
        !adjacent(attacker.position, target.position)) {
      return;
    }
  }
}

bool strike(const Stage& stage, Creature& attacker, Creature& target, const Blow& blow) {
  come_to_blows(stage, attacker, target);
  if (Creature& foe = attacker.is_hero() ? target : attacker;
      attacker.is_hero() != target.is_hero()) {
    foe.as_monster().has_fought_here = true;
  }
  const int defence = defence_of(stage.level, target);
  const bool hit = swing_hits(attacker.stats.level, blow.bonus.to_hit, defence, stage.rng());
  const int damage =
      hit ? std::max(0, roll(blow.attack.damage, stage.rng()) + blow.bonus.damage) : 0;
  stage.emit(Attacked{actor(stage.level, attacker), actor(stage.level, target), hit, damage,
                      blow.missile});
  if (!hit) return false;
  wound(stage, {&attacker}, target, damage);
  if (!stage.is_gone(target)) after_a_hit(stage, attacker, target, blow);
  return true;
}

Bonus with_weapon(Bonus bonus, const Item& weapon, const Creature& target) {
  const bool is_holy = weapon.blessing == Blessing::blessed && target.has(Trait::undead);
  const int edge = weapon.enchantment + (is_holy ? 2 : 0);
  return {bonus.to_hit + edge, bonus.damage + edge};
}

}  // namespace warren
