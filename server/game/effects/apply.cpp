#include "game/effects/apply.hpp"

#include "game/primitives/sides.hpp"

namespace warren::game {

int EffectContext::amount() const {
  const int rolled = roll(effect.amount, context.rng());
  if (blessing == Blessing::plain || rolled <= 1) return rolled;
  const bool backfires = user == &target && effect.rule->disposition == Disposition::harms;
  return (blessing == Blessing::blessed) != backfires ? rolled + rolled / 2 : rolled / 2;
}

void apply_effects(const Effects& effects, EffectContext cast) {
  const RuleContext& context = cast.context;
  const bool is_from_another = cast.user != nullptr && cast.user != &cast.target;
  for (const Effect& effect : effects) {
    if (context.is_gone(cast.target)) return;
    if (is_from_another && effect.rule->disposition != Disposition::helps) {
      if (are_allies(*cast.user, cast.target)) continue;
      if (effect.rule->disposition == Disposition::harms || are_enemies(*cast.user, cast.target)) {
        start_attack(context, *cast.user, cast.target);
      }
    }
    if (!context.rng().percent(effect.percent)) continue;
    cast.effect = effect;
    effect.rule->apply(cast);
  }
}

}  // namespace warren::game
