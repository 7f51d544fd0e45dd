#include "game/combat/melee.hpp"

#include "game/combat/combinations.hpp"
#include "game/combat/damage.hpp"
#include "game/combat/item_effects.hpp"
#include "game/combat/reactions.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/grips.hpp"
#include "game/effects/apply.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/sides.hpp"
#include "game/society/attitudes.hpp"

namespace warren::game {
namespace {

constexpr int marked_turns = 10;

void apply_hit_effects(const RuleContext& context, Creature& attacker, Creature& target,
                       const Blow& blow) {
  if (attacker.has(Trait::marks_prey) && !target.has(Trait::marked)) {
    start_condition(context, target, Trait::marked, marked_turns);
    record_giver(target, Trait::marked, &attacker);
  }
  if (!blow.missile && attacker.has(Trait::confusing_touch)) {
    end_condition(context, attacker, Trait::confusing_touch);
    start_condition(context, target, Trait::confused, context.rng().between(20, 27));
  }
  if (attacker.has(Trait::cancelled)) return;
  const EffectContext effect{.context = context, .user = &attacker, .target = target};
  apply_effects(blow.attack.effects, effect);
  for (const Attack& extra : blow.weapon) apply_effects(extra.effects, effect);
}

// A monster's weapon adds to its first attack, whereas a hero's weapon replaces their own attacks.
// The blows are copies, since an effect may change either side's equipment during the round.
std::vector<Blow> blows_of(const Creature& attacker, const Creature& target, Bonus bonus,
                           int damage_percent) {
  const Item* weapon = in_use(attacker, Slot::weapon);
  const Bonus armed = weapon != nullptr ? with_weapon(bonus, *weapon, target) : bonus;
  std::vector<Blow> blows;
  for (const Attack& attack : attacks_of(attacker)) {
    blows.push_back({attack, attacker.is_hero() || blows.empty() ? armed : bonus});
    blows.back().damage_percent = damage_percent;
  }
  if (weapon != nullptr && !attacker.is_hero() && !blows.empty()) {
    blows.front().weapon = weapon->kind->attacks;
  }
  return blows;
}

bool roll_to_hit(const RuleContext& context, const Creature& attacker, const Creature& target,
                 const Blow& blow) {
  if (swallower_of(context.level, attacker) == &target) return true;
  if (blow.bonus.to_hit >= sure_hit_bonus) return true;
  // A displaced hero is protected in another way: monsters guess the wrong square (ai/pursuit.hpp).
  if (!target.is_hero() && target.has(Trait::displaced) && context.rng().one_in(2)) return false;
  return swing_hits(attacker.stats.level, blow.bonus.to_hit, defence_of(context.level, target),
                    context.rng());
}

int roll_damage(const Blow& blow, Rng& rng) {
  int damage = roll(blow.attack.damage, rng) + blow.bonus.damage;
  for (const Attack& extra : blow.weapon) damage += roll(extra.damage, rng);
  return scaled(damage, blow.damage_percent);
}

bool are_in_melee_range(const RuleContext& context, const Creature& a, const Creature& b) {
  return !context.is_gone(a) && !context.is_gone(b) && adjacent(a.position, b.position);
}

// A monster that has survived a hero's round may stop being helpless, or may flee.
void shake_up(const RuleContext& context, Creature& monster, bool was_hit) {
  Rng& rng = context.rng();
  if (monster.is_helpless() && rng.one_in(10)) end_helplessness(context, monster);
  const bool is_shaken = was_hit && monster.stats.hp < monster.stats.max_hp / 2 &&
                         !monster.has(Trait::steadfast) && !monster.has(Trait::nemesis);
  if (is_shaken && rng.one_in(25)) {
    start_condition(context, monster, Trait::fleeing,
                    rng.one_in(3) ? rng.between(1, 100) : permanent);
  }
}

void use_weapon_coating(const RuleContext& context, Creature& attacker, Creature& target) {
  Item* weapon = in_use(attacker, Slot::weapon);
  if (weapon == nullptr || !weapon->coating || context.is_gone(target)) return;
  const Item potion{.kind = weapon->coating->potion};
  if (--weapon->coating->hits_left <= 0) {
    weapon->coating.reset();
    context.emit_fact(Fact::coating_wore_off, attacker, short_name(context.world, *weapon));
  }
  splash_potion(context, attacker, target, potion);
}

void land_blow(const RuleContext& context, Creature& attacker, Creature& target, const Blow& blow) {
  const int usual_damage = after_conditions(roll_damage(blow, context.rng()), &attacker, target);
  const FinishingHit hit(context, &attacker, target, blow.missile ? Impact::missile : Impact::blow);
  const int damage = hit.increase(usual_damage);
  context.emit(Attacked{snapshot_of(context.level, attacker), snapshot_of(context.level, target),
                        true, damage, blow.missile});
  deal_damage(context, {&attacker}, target, damage);
  hit.follow_through(usual_damage);
  if (!context.is_gone(target)) apply_hit_effects(context, attacker, target, blow);
}

}  // namespace

bool melee(const RuleContext& context, Creature& attacker, Creature& target, AttackStyle style) {
  Bonus bonus = bonus_against(attacker, target) + Bonus{style.accuracy};
  const std::optional<Bonus> stab = backstab_bonus(attacker, target);
  if (stab) {
    context.emit_fact(Fact::backstabbed, attacker, target);
    bonus = bonus + *stab;
  }
  if (attacker.is_hero() && !target.is_hero() && !style.is_ability)
    penalise_unchivalrous_blow(context, attacker, target);

  const Point square = target.position;
  bool has_hit = false;
  for (const Blow& blow : blows_of(attacker, target, bonus, style.damage_percent)) {
    has_hit |= strike(context, attacker, target, blow);
    if (!are_in_melee_range(context, attacker, target) || attacker.is_helpless()) break;
  }
  if (has_hit) use_weapon_coating(context, attacker, target);
  if (has_hit && stab) react(context, attacker, Trigger::opening, target);
  react_to_melee(context, attacker, target, has_hit);
  if (!style.is_ability && adjacent(attacker.position, square))
    react(context, attacker, Trigger::attack, target);
  if (attacker.is_hero() && !target.is_hero() && !context.is_gone(target))
    shake_up(context, target, has_hit);
  return has_hit;
}

void melee_with_counterattack(const RuleContext& context, Creature& first, Creature& second) {
  if (!melee(context, first, second) || !are_in_melee_range(context, first, second)) return;
  if (second.is_helpless() || !can_pay_for_action(second) || second.as_monster().has_struck_back ||
      !context.rng().chance(3, 4)) {
    return;
  }
  second.movement -= action_cost;
  second.as_monster().has_struck_back = true;
  context.emit_fact(Fact::struck_back, second);
  melee(context, second, first);
}

bool strike(const RuleContext& context, Creature& attacker, Creature& target, const Blow& blow) {
  start_attack(context, attacker, target);
  if (Creature& foe = attacker.is_hero() ? target : attacker;
      attacker.is_hero() != target.is_hero() && are_enemies(attacker, target)) {
    foe.as_monster().has_fought_here = true;
  }
  const bool hit = roll_to_hit(context, attacker, target, blow);
  if (hit) {
    land_blow(context, attacker, target, blow);
  } else {
    context.emit(Attacked{snapshot_of(context.level, attacker), snapshot_of(context.level, target),
                          false, 0, blow.missile});
  }
  if (attacker.has(Trait::squeezes)) squeeze(context, attacker, target, hit);
  return hit;
}

Bonus with_weapon(Bonus bonus, const Item& weapon, const Creature& target) {
  const bool is_holy = weapon.blessing == Blessing::blessed && target.has(Trait::undead);
  const int weapon_bonus = weapon.enchantment + (is_holy ? 2 : 0);
  return {bonus.to_hit + weapon_bonus, bonus.damage + weapon_bonus};
}

}  // namespace warren::game
