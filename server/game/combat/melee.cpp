#include "game/combat/melee.hpp"

#include "game/combat/damage.hpp"
#include "game/primitives/odds.hpp"
#include "game/creatures/conditions.hpp"
#include "game/effects/apply.hpp"
#include "game/primitives/equipment.hpp"
#include "game/creatures/grips.hpp"
#include "game/combat/powers.hpp"
#include "game/society/attitudes.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/sides.hpp"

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
  if (attacker.has(Trait::cancelled)) return;
  const Cast cast{.stage = stage, .user = &attacker, .target = target};
  apply_effects(blow.attack.effects, cast);
  for (const Attack& extra : blow.weapon) apply_effects(extra.effects, cast);
}

// A monster's weapon adds to its first attack, where a hero's replaces their own. It is a copy,
// since an effect may change what either side has.
std::vector<Blow> blows_of(const Creature& attacker, const Creature& target, Bonus bonus) {
  const Item* weapon = in_use(attacker, Slot::weapon);
  const Bonus armed = weapon != nullptr ? with_weapon(bonus, *weapon, target) : bonus;
  std::vector<Blow> blows;
  for (const Attack& attack : attacks_of(attacker)) {
    blows.push_back({attack, attacker.is_hero() || blows.empty() ? armed : bonus});
  }
  if (weapon != nullptr && !attacker.is_hero() && !blows.empty()) {
    blows.front().weapon = weapon->kind->attacks;
  }
  return blows;
}

bool lands(const Stage& stage, const Creature& attacker, const Creature& target, const Blow& blow) {
  if (swallower_of(stage.level, attacker) == &target) return true;
  // A displaced hero misleads a monster's guess instead.
  if (!target.is_hero() && target.has(Trait::displaced) && stage.rng().one_in(2)) return false;
  return swing_hits(attacker.stats.level, blow.bonus.to_hit, defence_of(stage.level, target),
                    stage.rng());
}

int roll_damage(const Blow& blow, Rng& rng) {
  int damage = roll(blow.attack.damage, rng) + blow.bonus.damage;
  for (const Attack& extra : blow.weapon) damage += roll(extra.damage, rng);
  return std::max(0, damage);
}

bool are_at_grips(const Stage& stage, const Creature& a, const Creature& b) {
  return !stage.is_gone(a) && !stage.is_gone(b) && adjacent(a.position, b.position);
}

// Of a monster that has lived through a hero's round.
void take_stock(const Stage& stage, Creature& monster, bool was_hit) {
  Rng& rng = stage.rng();
  if (monster.is_helpless() && rng.one_in(10)) end_helplessness(stage, monster);
  const bool is_shaken = was_hit && monster.stats.hp < monster.stats.max_hp / 2 &&
                         !monster.has(Trait::steadfast) && !monster.has(Trait::nemesis);
  if (is_shaken && rng.one_in(25)) {
    start_condition(stage, monster, Trait::fleeing, rng.one_in(3) ? rng.between(1, 100) : for_good);
  }
}

}  // namespace

bool melee(const Stage& stage, Creature& attacker, Creature& target) {
  Bonus bonus = bonus_against(attacker, target);
  if (attacker.has(Trait::backstabs) && is_off_guard(target, attacker)) {
    stage.note(Fact::backstabbed, attacker, target);
    bonus.to_hit += 4;
    bonus.damage += 2 + attacker.stats.level;
  }
  if (attacker.is_hero() && !target.is_hero()) mind_chivalry(stage, attacker, target);
  bool has_hit = false;
  for (const Blow& blow : blows_of(attacker, target, bonus)) {
    has_hit |= strike(stage, attacker, target, blow);
    if (!are_at_grips(stage, attacker, target) || attacker.is_helpless()) break;
  }
  if (stage.is_gone(target) || target.is_hero()) return has_hit;
  if (has_hit && are_at_grips(stage, attacker, target)) answer_blow(stage, target, attacker);
  if (attacker.is_hero() && !stage.is_gone(target)) take_stock(stage, target, has_hit);
  return has_hit;
}

void brawl(const Stage& stage, Creature& one, Creature& other) {
  if (!melee(stage, one, other) || !are_at_grips(stage, one, other)) return;
  if (other.is_helpless() || !can_pay_for_action(other) || other.as_monster().has_struck_back ||
      !stage.rng().chance(3, 4)) {
    return;
  }
  other.movement -= action_cost;
  other.as_monster().has_struck_back = true;
  stage.note(Fact::struck_back, other);
  melee(stage, other, one);
}

bool strike(const Stage& stage, Creature& attacker, Creature& target, const Blow& blow) {
  come_to_blows(stage, attacker, target);
  if (Creature& foe = attacker.is_hero() ? target : attacker;
      attacker.is_hero() != target.is_hero() && are_enemies(attacker, target)) {
    foe.as_monster().has_fought_here = true;
  }
  const bool hit = lands(stage, attacker, target, blow);
  const int damage = hit ? roll_damage(blow, stage.rng()) : 0;
  stage.emit(Attacked{actor(stage.level, attacker), actor(stage.level, target), hit, damage,
                      blow.missile});
  if (hit) wound(stage, {&attacker}, target, damage);
  if (hit && !stage.is_gone(target)) after_a_hit(stage, attacker, target, blow);
  if (attacker.has(Trait::squeezes)) squeeze(stage, attacker, target, hit);
  return hit;
}

Bonus with_weapon(Bonus bonus, const Item& weapon, const Creature& target) {
  const bool is_holy = weapon.blessing == Blessing::blessed && target.has(Trait::undead);
  const int edge = weapon.enchantment + (is_holy ? 2 : 0);
  return {bonus.to_hit + edge, bonus.damage + edge};
}

}  // namespace warren
