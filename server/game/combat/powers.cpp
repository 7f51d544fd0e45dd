#include "game/combat/powers.hpp"

#include "game/combat/damage.hpp"
#include "game/combat/targeting.hpp"
#include "game/effects/apply.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

void apply_power(const RuleContext& context, Creature& monster, const Power& power,
                 Creature& victim) {
  apply_effects({power.effect}, {.context = context, .user = &monster, .target = victim});
}

void apply_power_unless_saved(const RuleContext& context, Creature& monster, const Power& power,
                              Creature& victim) {
  const bool may_save = power.trigger != PowerTrigger::spit || can_dodge(victim);
  start_attack(context, monster, victim);
  if (power.effect.rule->disposition == Disposition::harms && may_save &&
      saves_against_magic(victim, context.rng())) {
    return context.emit_fact(power.trigger == PowerTrigger::spit ? Fact::dodged : Fact::unharmed,
                             victim);
  }
  apply_power(context, monster, power, victim);
}

void breathe(const RuleContext& context, Creature& monster, const Power& power,
             Direction direction) {
  Rng& rng = context.rng();
  int& timer = monster.as_monster().power_timer;
  if (rng.one_in(3)) timer = rng.between(10, 29);
  // Without this extra delay, a sleeping victim would never get the chance to wake.
  if (power.effect.rule->key == "sleep") timer += rng.between(1, 20);
  shoot_ray(context, monster, direction, false,
            [&](Creature& met) { apply_power(context, monster, power, met); });
}

void cast_spell(const RuleContext& context, Creature& monster, const Power& power, Creature& hero) {
  if (power.effect.rule->disposition != Disposition::harms) {
    context.emit_fact(Fact::cast, monster);
    return apply_power(context, monster, power, monster);
  }
  context.emit_fact(Fact::cast_at, monster, hero);
  apply_power_unless_saved(context, monster, power, hero);
}

}  // namespace

std::span<const Power> powers_of(const Creature& monster) {
  if (monster.is_hero() || monster.has(Trait::cancelled)) return {};
  return monster.species().powers;
}

void use_power(const RuleContext& context, Creature& monster, const Power& power, Creature& hero,
               Point guess) {
  MonsterPart& self = monster.as_monster();
  const Direction direction = direction_to(monster.position, guess).value_or(Direction::n);
  if (power.trigger != PowerTrigger::breath)
    self.power_timer = std::max(2, 10 - monster.stats.level);
  if (power.trigger != PowerTrigger::spell) start_attack(context, monster, hero);
  switch (power.trigger) {
    case PowerTrigger::breath:
      context.emit_fact(Fact::breathed, monster, hero);
      return breathe(context, monster, power, direction);
    case PowerTrigger::spit:
      context.emit_fact(Fact::spat, monster, hero);
      if (Creature* met = shoot_bolt(context, monster, direction, {.glyph = "*"}))
        apply_power_unless_saved(context, monster, power, *met);
      return;
    case PowerTrigger::first_sight: self.has_shown_itself = true; [[fallthrough]];
    case PowerTrigger::gaze:
      context.emit_fact(Fact::gazed, monster, hero);
      return apply_power_unless_saved(context, monster, power, hero);
    case PowerTrigger::spell: return cast_spell(context, monster, power, hero);
    case PowerTrigger::blast:
      explode(context, monster, PowerTrigger::blast);
      return kill_outright(context, {}, monster);
    case PowerTrigger::struck:
    case PowerTrigger::death: break;
  }
}

void apply_passive_powers(const RuleContext& context, Creature& monster, Creature& attacker) {
  for (const Power& power : powers_of(monster)) {
    if (power.trigger == PowerTrigger::struck) apply_power(context, monster, power, attacker);
  }
}

void explode(const RuleContext& context, Creature& monster, PowerTrigger trigger) {
  const std::span<const Power> powers = powers_of(monster);
  if (std::ranges::find(powers, trigger, &Power::trigger) == powers.end()) return;
  context.emit_fact(Fact::burst, monster);
  for (Creature* victim : caught_in_burst(context, monster, 1)) {
    for (const Power& power : powers) {
      if (power.trigger == trigger) apply_power(context, monster, power, *victim);
    }
  }
}

}  // namespace warren::game
