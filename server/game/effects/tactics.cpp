// Effects that last a few turns, and that one hero sets up for another.
#include "game/combat/combinations.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/cooldowns.hpp"
#include "game/effects/handlers.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/movement_points.hpp"
#include "game/primitives/openings.hpp"

namespace warren::game::effects {

void renew(const EffectContext& effect, Trait condition) {
  renew_condition(effect.context, effect.target, condition, effect.amount());
  record_giver(effect.target, condition, effect.user);
}

void soak(const EffectContext& effect) {
  deal_impact(effect.context, effect.user, effect.target, Impact::water, 0);
  if (effect.context.is_gone(effect.target)) return;
  end_condition(effect.context, effect.target, Trait::burning);
  renew(effect, Trait::wet);
}

void ignite(const EffectContext& effect) {
  const bool is_wet = is_in_condition(effect.context.level, effect.target, Trait::wet);
  if (!is_wet && !resists(effect.target, Impact::fire)) renew(effect, Trait::burning);
}

// A hero always gets their moves, so daze() and pin() give a hero the nearest classic ailment.
void daze(const EffectContext& effect) {
  renew(effect, effect.target.is_hero() ? Trait::stunned : Trait::dazed);
}

void pin(const EffectContext& effect) {
  renew(effect, effect.target.is_hero() ? Trait::trapped : Trait::pinned);
}

void taunt(const EffectContext& effect) {
  if (effect.target.is_hero() || effect.user == nullptr || !effect.user->is_hero()) return;
  renew(effect, Trait::taunted);
  end_condition(effect.context, effect.target, Trait::fleeing);
  effect.target.as_monster().target = effect.user->id;
}

// An ability that saves a move keeps its last turn of cooldown. Otherwise two abilities could make
// each other ready for ever, with no time passing.
void refresh(const EffectContext& effect) {
  Creature& creature = effect.target;
  const ByKey<int> before = creature.cooldowns;
  reduce_cooldowns(creature, effect.amount());
  for (const Ability* ability : abilities_of(creature)) {
    if (before.contains(ability->key) && saves_a_move(with_talents(creature, *ability)))
      creature.cooldowns.try_emplace(ability->key, 1);
  }
}

// Only for a hero's own use: nobody may change the movement points of a friend who is thinking. A
// hero can hold only one such move at a time.
void extra_move(const EffectContext& effect) {
  Creature& hero = effect.target;
  if (!hero.is_hero() || effect.user != &hero || hero.movement >= 2 * action_cost) return;
  hero.movement += action_cost;
  effect.context.emit_fact(Fact::quickened, hero);
}

}  // namespace warren::game::effects
