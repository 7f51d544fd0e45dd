// Effects on hit points, Strength, experience and hunger.
#include <algorithm>
#include <ranges>

#include "game/combat/combinations.hpp"
#include "game/combat/targeting.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/openings.hpp"

namespace warren::game::effects {
namespace {

int damage_of(const EffectContext& effect) {
  return after_conditions(effect.amount(), effect.user, effect.target);
}

void hurt_by(Impact impact, const EffectContext& effect, Fact how, int percent = 100) {
  if (resists(effect.target, impact))
    return effect.context.emit_fact(Fact::unharmed, effect.target);
  if (resistance_to(impact) && effect.target.has(Trait::fortified)) percent /= 2;
  effect.context.emit_fact(how, effect.target);
  deal_impact(effect.context, effect.user, effect.target, impact,
              scaled(damage_of(effect), percent), effect.cause);
}

}  // namespace

void hurt(const EffectContext& effect) {
  effect.context.emit_fact(Fact::hurt, effect.target);
  deal_damage(effect.context, effect.damage_source(), effect.target, damage_of(effect));
}

// The amount is a percentage of the target's hit points, so that the blow matters at any level.
void crush(const EffectContext& effect) {
  const Creature& victim = effect.target;
  const int percent = effect.amount() / (victim.has(Trait::boss) ? 5 : 1);
  effect.context.emit_fact(effect.cause.empty() ? Fact::hurt : Fact::crushed, victim, effect.cause);
  deal_damage(effect.context, effect.damage_source(), effect.target,
              after_conditions(std::max(1, scaled(victim.stats.max_hp, percent)), nullptr, victim));
}

void burn(const EffectContext& effect) { hurt_by(Impact::fire, effect, Fact::burnt); }
void chill(const EffectContext& effect) { hurt_by(Impact::cold, effect, Fact::chilled); }
void shock(const EffectContext& effect) { hurt_by(Impact::shock, effect, Fact::shocked); }
void corrode(const EffectContext& effect) { hurt_by(Impact::acid, effect, Fact::corroded); }

void smite(const EffectContext& effect) {
  hurt_by(Impact::light, effect, Fact::seared, effect.target.has(Trait::undead) ? 200 : 100);
}

// A monster dies, but a hero only loses half of their hit points and is frozen, so that no single
// touch ends a game.
void petrify(const EffectContext& effect) {
  Creature& victim = effect.target;
  if (victim.has(Trait::resists_stoning)) return effect.context.emit_fact(Fact::unharmed, victim);
  effect.context.emit_fact(Fact::petrified, victim);
  if (!victim.is_hero()) return kill_outright(effect.context, effect.damage_source(), victim);
  deal_damage(effect.context, effect.damage_source(), victim, victim.stats.hp / 2);
  freeze(effect);
}

// If the victim wears armour, the piece that entered the pack last is destroyed instead.
void disintegrate(const EffectContext& effect) {
  Creature& victim = effect.target;
  const auto latest_first = std::views::reverse(victim.pack);
  const auto armour = std::ranges::find_if(latest_first, [](const Item& item) {
    return item.in_use && item.kind->family == Family::armour;
  });
  if (victim.has(Trait::resists_disintegration))
    return effect.context.emit_fact(Fact::unharmed, victim);
  if (armour == latest_first.end()) return hurt(effect);
  const Item lost = take_from_pack(effect.context.world, victim, armour->letter);
  use_up(effect.context, lost);
  effect.context.emit_fact(Fact::disintegrated, victim, short_name(effect.context.world, lost));
  effect.context.emit_alarm(victim, Alarm::ailing);
}

void poison(const EffectContext& effect) {
  if (!saves_against_poison(effect.target, effect.context.rng())) weaken(effect);
}

// Losing Strength would hardly matter to a monster, so a monster loses hit points instead.
void weaken(const EffectContext& effect) {
  Creature& victim = effect.target;
  if (victim.has(Trait::resists_poison) || victim.has(Trait::sustains_strength)) {
    return effect.context.emit_fact(Fact::unharmed, victim);
  }
  effect.context.emit_fact(Fact::weakened, victim);
  const int steps = effect.amount();
  if (!victim.is_hero()) {
    const Dice damage{std::min(steps, max_dice_count), 6};
    return deal_damage(effect.context, effect.damage_source(), victim,
                       roll(damage, effect.context.rng()));
  }
  victim.stats.strength = shift_strength(victim.stats.strength, -steps);
}

void drain_level(const EffectContext& effect) {
  Stats& stats = effect.target.stats;
  if (effect.target.is_hero() && stats.experience == 0) {
    return deal_damage(effect.context, effect.damage_source(), effect.target, stats.hp);
  }
  effect.context.emit_fact(Fact::lost_level, effect.target);
  effect.context.emit_alarm(effect.target, Alarm::ailing);
  stats.level = std::max(1, stats.level - 1);
  if (effect.target.is_hero()) stats.experience = experience_for_level(stats.level);
  const int lost = effect.context.rng().between(1, 10);
  stats.max_hp = std::max(1, stats.max_hp - lost);
  stats.hp = std::max(1, stats.hp - lost);
}

// The user loses half of their hit points. The foes nearby share damage equal to all the hit points
// that the user had.
void drain_life(const EffectContext& effect) {
  Creature& user = effect.target;
  if (!user.is_hero()) return;
  const std::vector<Creature*> foes = caught_in_burst(effect.context, user, 8);
  if (foes.empty() || user.stats.hp < 2) return;
  const int share = std::max(1, user.stats.hp / static_cast<int>(foes.size()));
  effect.context.emit_fact(Fact::drained_life, user);
  deal_damage(effect.context, effect.damage_source(), user, user.stats.hp / 2);
  for (Creature* foe : foes) {
    start_attack(effect.context, user, *foe);
    deal_damage(effect.context, {&user, effect.cause}, *foe, share);
  }
}

// The dice are rolled once for each of the target's levels.
void heal(const EffectContext& effect) {
  Stats& stats = effect.target.stats;
  std::int64_t hp = stats.hp;
  for (int level = 0; level < stats.level; ++level) hp += std::max(0, effect.amount());
  const bool is_renewable = effect.item != nullptr && effect.item->charges;
  if (hp > stats.max_hp && !is_renewable) ++stats.max_hp;
  stats.hp = static_cast<int>(std::min<std::int64_t>(hp, stats.max_hp));
  effect.context.emit_fact(Fact::healed, effect.target);
  end_condition(effect.context, effect.target, Trait::blind);
}

void mend(const EffectContext& effect) {
  Stats& stats = effect.target.stats;
  if (stats.hp >= stats.max_hp) return;
  stats.hp += std::clamp(effect.amount(), 0, stats.max_hp - stats.hp);
  effect.context.emit_fact(Fact::mended, effect.target);
}

void cure(const EffectContext& effect) {
  // An item or a fountain is felt to work even when there is nothing to cure.
  if (effect.item != nullptr || effect.ability == nullptr)
    effect.context.emit_fact(Fact::refreshed, effect.target);
  for (const Trait ailment : curable_ailments)
    end_condition(effect.context, effect.target, ailment);
  for (const Trait wound : {Trait::bleeding, Trait::burning})
    end_condition(effect.context, effect.target, wound);
}

void feed(const EffectContext& effect) {
  if (effect.target.is_hero()) nourish(effect.context, effect.target, effect.amount());
}

void strengthen(const EffectContext& effect) {
  Strength& strength = effect.target.stats.strength;
  for (int step = std::min(effect.amount(), 30); step > 0; --step) {
    strength = raise_strength(strength, effect.context.rng());
  }
  if (effect.target.is_hero()) {
    Strength& best = effect.target.as_hero().best_strength;
    best = std::max(best, strength);
  }
  effect.context.emit_fact(Fact::strengthened, effect.target);
}

void restore_strength(const EffectContext& effect) {
  Creature& hero = effect.target;
  if (!hero.is_hero()) return;
  hero.stats.strength = hero.as_hero().best_strength;
  effect.context.emit_fact(Fact::restored, hero);
}

void raise_level(const EffectContext& effect) {
  Stats& stats = effect.target.stats;
  if (!effect.target.is_hero()) {
    rise_to_level(stats, stats.level + 1, effect.context.rng());
    effect.context.emit_fact(Fact::strengthened, effect.target);
  } else if (stats.level < max_hero_level) {
    const int missing = experience_for_level(stats.level + 1) - stats.experience;
    gain_experience(effect.context, effect.target, missing);
  }
}

}  // namespace warren::game::effects
