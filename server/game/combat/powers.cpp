#include "game/combat/powers.hpp"

#include "game/combat/damage.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"
#include "game/combat/targeting.hpp"
#include "game/effects/apply.hpp"

namespace warren {
namespace {

void land(const Stage& stage, Creature& monster, const Power& power, Creature& victim) {
  apply_effects({power.effect}, {.stage = stage, .user = &monster, .target = victim});
}

void land_unless_saved(const Stage& stage, Creature& monster, const Power& power,
                       Creature& victim) {
  const bool may_save = power.means != Means::spit || can_dodge(victim);
  come_to_blows(stage, monster, victim);
  if (power.effect.rule->temper == Temper::harms && may_save &&
      saves_against_magic(victim, stage.rng())) {
    return stage.note(power.means == Means::spit ? Fact::dodged : Fact::unharmed, victim);
  }
  land(stage, monster, power, victim);
}

void breathe(const Stage& stage, Creature& monster, const Power& power, Direction direction) {
  Rng& rng = stage.rng();
  int& timer = monster.as_monster().power_timer;
  if (rng.one_in(3)) timer = rng.between(10, 29);
  // Or a sleeper would never be left to wake.
  if (power.effect.rule->key == "sleep") timer += rng.between(1, 20);
  shoot_ray(stage, monster, direction, false,
            [&](Creature& met) { land(stage, monster, power, met); });
}

void cast_spell(const Stage& stage, Creature& monster, const Power& power, Creature& hero) {
  if (power.effect.rule->temper != Temper::harms) {
    stage.note(Fact::cast, monster);
    return land(stage, monster, power, monster);
  }
  stage.note(Fact::cast_at, monster, hero);
  land_unless_saved(stage, monster, power, hero);
}

}  // namespace

std::span<const Power> powers_of(const Creature& monster) {
  if (monster.is_hero() || monster.has(Trait::cancelled)) return {};
  return monster.species().powers;
}

void unleash(const Stage& stage, Creature& monster, const Power& power, Creature& hero,
             Point guess) {
  MonsterPart& self = monster.as_monster();
  const Direction direction = direction_to(monster.position, guess).value_or(Direction::n);
  if (power.means != Means::breath) self.power_timer = std::max(2, 10 - monster.stats.level);
  if (power.means != Means::spell) come_to_blows(stage, monster, hero);
  switch (power.means) {
    case Means::breath:
      stage.note(Fact::breathed, monster, hero);
      return breathe(stage, monster, power, direction);
    case Means::spit:
      stage.note(Fact::spat, monster, hero);
      if (Creature* met = shoot_bolt(stage, monster, direction, {.glyph = "*"}))
        land_unless_saved(stage, monster, power, *met);
      return;
    case Means::first_sight: self.has_shown_itself = true; [[fallthrough]];
    case Means::gaze:
      stage.note(Fact::gazed, monster, hero);
      return land_unless_saved(stage, monster, power, hero);
    case Means::spell: return cast_spell(stage, monster, power, hero);
    case Means::blast: burst(stage, monster, Means::blast); return strike_dead(stage, {}, monster);
    case Means::struck:
    case Means::death: break;
  }
}

void answer_blow(const Stage& stage, Creature& monster, Creature& attacker) {
  for (const Power& power : powers_of(monster)) {
    if (power.means == Means::struck) land(stage, monster, power, attacker);
  }
}

void burst(const Stage& stage, Creature& monster, Means means) {
  const std::span<const Power> powers = powers_of(monster);
  if (std::ranges::find(powers, means, &Power::means) == powers.end()) return;
  stage.note(Fact::burst, monster);
  for (Creature* victim : caught_in_burst(stage, monster, 1)) {
    for (const Power& power : powers) {
      if (power.means == means) land(stage, monster, power, *victim);
    }
  }
}

}  // namespace warren
