// Effects on hit points, Strength, experience and hunger.
#include <algorithm>
#include <ranges>

#include "game/combat/targeting.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/experience.hpp"
#include "game/creatures/hunger.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/naming.hpp"
#include "game/primitives/odds.hpp"

namespace warren::game::effects {
namespace {

void do_damage(const EffectContext& cast, Fact how) {
  cast.context.emit_fact(how, cast.target);
  deal_damage(cast.context, cast.damage_source(), cast.target, cast.amount());
}

void hurt_unless(Trait resistance, const EffectContext& cast, Fact how) {
  if (cast.target.has(resistance)) return cast.context.emit_fact(Fact::unharmed, cast.target);
  do_damage(cast, how);
}

}  // namespace

void hurt(const EffectContext& cast) { do_damage(cast, Fact::hurt); }
void burn(const EffectContext& cast) { hurt_unless(Trait::resists_fire, cast, Fact::burnt); }
void chill(const EffectContext& cast) { hurt_unless(Trait::resists_cold, cast, Fact::chilled); }
void shock(const EffectContext& cast) { hurt_unless(Trait::resists_shock, cast, Fact::shocked); }

void corrode(const EffectContext& cast) { hurt_unless(Trait::resists_acid, cast, Fact::corroded); }

// No one touch ends a hero's game.
void petrify(const EffectContext& cast) {
  Creature& victim = cast.target;
  if (victim.has(Trait::resists_stoning)) return cast.context.emit_fact(Fact::unharmed, victim);
  cast.context.emit_fact(Fact::petrified, victim);
  if (!victim.is_hero()) return kill_outright(cast.context, cast.damage_source(), victim);
  deal_damage(cast.context, cast.damage_source(), victim, victim.stats.hp / 2);
  freeze(cast);
}

// Armour takes the blow, the last that was put in the pack first.
void disintegrate(const EffectContext& cast) {
  Creature& victim = cast.target;
  const auto latest_first = std::views::reverse(victim.pack);
  const auto armour = std::ranges::find_if(latest_first, [](const Item& item) {
    return item.in_use && item.kind->family == Family::armour;
  });
  if (armour == latest_first.end() || victim.has(Trait::resists_disintegration)) {
    return hurt_unless(Trait::resists_disintegration, cast, Fact::hurt);
  }
  const Item lost = take_from_pack(cast.context.world, victim, armour->letter);
  use_up(cast.context, lost);
  cast.context.emit_fact(Fact::disintegrated, victim, short_name(cast.context.world, lost));
  cast.context.emit_alarm(victim, Alarm::ailing);
}

void poison(const EffectContext& cast) {
  if (!saves_against_poison(cast.target, cast.context.rng())) weaken(cast);
}

// A monster has too little Strength to miss it, and so loses hit points.
void weaken(const EffectContext& cast) {
  Creature& victim = cast.target;
  if (victim.has(Trait::resists_poison) || victim.has(Trait::sustains_strength)) {
    return cast.context.emit_fact(Fact::unharmed, victim);
  }
  cast.context.emit_fact(Fact::weakened, victim);
  const int steps = cast.amount();
  if (!victim.is_hero()) {
    const Dice damage{std::min(steps, max_dice_count), 6};
    return deal_damage(cast.context, cast.damage_source(), victim,
                       roll(damage, cast.context.rng()));
  }
  victim.stats.strength = shifted(victim.stats.strength, -steps);
}

void drain_level(const EffectContext& cast) {
  Stats& stats = cast.target.stats;
  if (cast.target.is_hero() && stats.experience == 0) {
    return deal_damage(cast.context, cast.damage_source(), cast.target, stats.hp);
  }
  cast.context.emit_fact(Fact::lost_level, cast.target);
  cast.context.emit_alarm(cast.target, Alarm::ailing);
  stats.level = std::max(1, stats.level - 1);
  if (cast.target.is_hero()) stats.experience = experience_for_level(stats.level);
  const int lost = cast.context.rng().between(1, 10);
  stats.max_hp = std::max(1, stats.max_hp - lost);
  stats.hp = std::max(1, stats.hp - lost);
}

// Half of the user's life goes, and the foes around share the whole of it as damage.
void drain_life(const EffectContext& cast) {
  Creature& user = cast.target;
  if (!user.is_hero()) return;
  const std::vector<Creature*> foes = caught_in_burst(cast.context, user, 8);
  if (foes.empty() || user.stats.hp < 2) return;
  const int share = std::max(1, user.stats.hp / static_cast<int>(foes.size()));
  cast.context.emit_fact(Fact::drained_life, user);
  deal_damage(cast.context, cast.damage_source(), user, user.stats.hp / 2);
  for (Creature* foe : foes) {
    start_attack(cast.context, user, *foe);
    deal_damage(cast.context, {&user, cast.cause}, *foe, share);
  }
}

// The dice are rolled once for each of the target's levels.
void heal(const EffectContext& cast) {
  Stats& stats = cast.target.stats;
  std::int64_t hp = stats.hp;
  for (int level = 0; level < stats.level; ++level) hp += std::max(0, cast.amount());
  const bool is_renewable = cast.item != nullptr && cast.item->charges;
  if (hp > stats.max_hp && !is_renewable) ++stats.max_hp;
  stats.hp = static_cast<int>(std::min<std::int64_t>(hp, stats.max_hp));
  cast.context.emit_fact(Fact::healed, cast.target);
  end_condition(cast.context, cast.target, Trait::blind);
}

void cure(const EffectContext& cast) {
  cast.context.emit_fact(Fact::refreshed, cast.target);
  for (const Trait ailment : curable_ailments) end_condition(cast.context, cast.target, ailment);
}

void feed(const EffectContext& cast) {
  if (cast.target.is_hero()) nourish(cast.context, cast.target, cast.amount());
}

void strengthen(const EffectContext& cast) {
  Strength& strength = cast.target.stats.strength;
  for (int step = std::min(cast.amount(), 30); step > 0; --step) {
    strength = grown(strength, cast.context.rng());
  }
  if (cast.target.is_hero()) {
    Strength& best = cast.target.as_hero().best_strength;
    best = std::max(best, strength);
  }
  cast.context.emit_fact(Fact::strengthened, cast.target);
}

void restore_strength(const EffectContext& cast) {
  Creature& hero = cast.target;
  if (!hero.is_hero()) return;
  hero.stats.strength = hero.as_hero().best_strength;
  cast.context.emit_fact(Fact::restored, hero);
}

void raise_level(const EffectContext& cast) {
  Stats& stats = cast.target.stats;
  if (!cast.target.is_hero()) {
    rise_to_level(stats, stats.level + 1, cast.context.rng());
    cast.context.emit_fact(Fact::strengthened, cast.target);
  } else if (stats.level < highest_level) {
    const int missing = experience_for_level(stats.level + 1) - stats.experience;
    gain_experience(cast.context, cast.target, missing);
  }
}

}  // namespace warren::game::effects
