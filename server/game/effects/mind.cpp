// Effects on whether, how fast and for whom a creature acts.
#include "game/creatures/conditions.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/dungeon/noise.hpp"
#include "game/effects/handlers.hpp"
#include "game/monsters/leashes.hpp"
#include "game/monsters/pets.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game::effects {
namespace {

void make_helpless_unless_free(const EffectContext& effect, Helplessness how) {
  if (effect.target.has(Trait::free_action))
    return effect.context.emit_fact(Fact::unharmed, effect.target);
  make_helpless(effect.context, effect.target, effect.amount(), how);
}

// Moves the target's speed one step along the scale of slow, normal and fast.
void change_speed(const EffectContext& effect, Trait from, Trait to) {
  if (effect.target.conditions.turns_left.contains(from)) {
    end_condition(effect.context, effect.target, from);
  } else {
    start_condition(effect.context, effect.target, to, permanent);
  }
}

}  // namespace

void freeze(const EffectContext& effect) {
  make_helpless_unless_free(effect, Helplessness::frozen);
  record_giver(effect.target, Trait::frozen, effect.user);
}

void sleep(const EffectContext& effect) {
  if (effect.target.has(Trait::resists_sleep))
    return effect.context.emit_fact(Fact::unharmed, effect.target);
  make_helpless_unless_free(effect, Helplessness::asleep);
}

void transfix(const EffectContext& effect) {
  if (!effect.target.has(Trait::blind) && !effect.target.has(Trait::eyeless)) freeze(effect);
}

void grip(const EffectContext& effect) {
  if (effect.user != nullptr) grab_hero(effect.context, *effect.user, effect.target, std::nullopt);
}

void swallow(const EffectContext& effect) {
  if (effect.user != nullptr)
    grab_hero(effect.context, *effect.user, effect.target, effect.definition.amount);
}

// Holds a monster until it is attacked.
void hold(const EffectContext& effect) {
  if (!effect.target.is_hero())
    start_condition(effect.context, effect.target, Trait::held, permanent);
}

void frighten(const EffectContext& effect) {
  if (effect.target.is_hero()) return;
  if (effect.target.has(Trait::fearless))
    return effect.context.emit_fact(Fact::unharmed, effect.target);
  start_condition(effect.context, effect.target, Trait::fleeing, effect.amount());
}

// A hero gets free after a few turns. A monster stays trapped until it struggles free.
void snare(const EffectContext& effect) {
  if (effect.target.has(Trait::trapped)) return;
  const int turns = effect.target.is_hero() ? effect.amount() : permanent;
  start_condition(effect.context, effect.target, Trait::trapped, turns);
}

void quicken(const EffectContext& effect) { change_speed(effect, Trait::slowed, Trait::fast); }

// A hero can lose extra speed, but never becomes slower than normal.
void slow(const EffectContext& effect) {
  end_condition(effect.context, effect.target, Trait::very_fast);
  if (effect.target.is_hero()) return end_condition(effect.context, effect.target, Trait::fast);
  change_speed(effect, Trait::fast, Trait::slowed);
}

void turn_invisible(const EffectContext& effect) {
  const int turns = effect.target.is_hero() ? effect.amount() : permanent;
  start_condition(effect.context, effect.target, Trait::invisible, turns);
}

void cancel(const EffectContext& effect) {
  for (const Trait spell : {Trait::invisible, Trait::very_fast, Trait::confusing_touch}) {
    end_condition(effect.context, effect.target, spell);
  }
  if (effect.target.is_hero()) return;
  start_condition(effect.context, effect.target, Trait::outlined, permanent);
  start_condition(effect.context, effect.target, Trait::cancelled, permanent);
  unmask(effect.context, effect.target);
  fix_shape(effect.context, effect.target);
  if (effect.target.has(Trait::magical))
    kill_outright(effect.context, effect.damage_source(), effect.target);
}

void tame(const EffectContext& effect) {
  if (effect.user == nullptr || !effect.user->is_hero() || effect.target.is_party_member()) return;
  const bool is_higher_level = effect.target.stats.level > effect.user->stats.level;
  if (!is_tameable(effect.target) ||
      (is_higher_level && saves_against_magic(effect.target, effect.context.rng()))) {
    return effect.context.emit_fact(Fact::unharmed, effect.target);
  }
  make_pet(effect.context, *effect.user, effect.target);
}

void leash(const EffectContext& effect) {
  const std::optional<Direction> direction = effect.direction();
  if (!direction || effect.item == nullptr) return;
  Level& level = effect.context.level;
  Creature* pet = level.creature_at(square_towards(level, effect.target, *direction));
  if (pet != nullptr) toggle_leash(effect.context, effect.target, *pet);
}

void aggravate(const EffectContext& effect) {
  effect.context.emit_fact(Fact::aggravated, effect.target);
  make_noise(effect.context, effect.target.position, map_width);
}

}  // namespace warren::game::effects
