#include "game/effects/apply.hpp"

#include "game/primitives/abilities.hpp"
#include "game/primitives/sides.hpp"

namespace warren::game {

int EffectContext::amount() const {
  const int rolled =
      roll(ability != nullptr && user != nullptr ? grown(definition.amount, *user, *ability)
                                                 : definition.amount,
           context.rng());
  if (blessing == Blessing::plain || rolled <= 1) return rolled;
  const bool backfires = user == &target && definition.rule->disposition == Disposition::harms;
  return (blessing == Blessing::blessed) != backfires ? rolled + rolled / 2 : rolled / 2;
}

void apply_effects(const Effects& effects, EffectContext effect) {
  const RuleContext& context = effect.context;
  const bool is_from_another = effect.user != nullptr && effect.user != &effect.target;
  for (const Effect& definition : effects) {
    if (context.is_gone(effect.target)) return;
    if (is_from_another && definition.rule->disposition != Disposition::helps) {
      if (are_allies(*effect.user, effect.target)) continue;
      if (definition.rule->disposition == Disposition::harms ||
          are_enemies(*effect.user, effect.target)) {
        start_attack(context, *effect.user, effect.target);
      }
    }
    if (!context.rng().percent(definition.percent)) continue;
    effect.definition = definition;
    definition.rule->apply(effect);
  }
}

}  // namespace warren::game
