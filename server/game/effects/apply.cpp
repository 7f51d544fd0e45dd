#include "game/effects/apply.hpp"

#include "game/primitives/sides.hpp"

namespace warren {

int Cast::amount() const {
  const int rolled = roll(effect.amount, stage.rng());
  if (blessing == Blessing::plain || rolled <= 1) return rolled;
  const bool backfires = user == &target && effect.rule->temper == Temper::harms;
  return (blessing == Blessing::blessed) != backfires ? rolled + rolled / 2 : rolled / 2;
}

void apply_effects(const Effects& effects, Cast cast) {
  const Stage& stage = cast.stage;
  const bool is_from_another = cast.user != nullptr && cast.user != &cast.target;
  for (const Effect& effect : effects) {
    if (stage.is_gone(cast.target)) return;
    if (is_from_another && effect.rule->temper != Temper::helps) {
      if (are_allies(*cast.user, cast.target)) continue;
      if (effect.rule->temper == Temper::harms || are_enemies(*cast.user, cast.target)) {
        come_to_blows(stage, *cast.user, cast.target);
      }
    }
    if (!stage.rng().percent(effect.percent)) continue;
    cast.effect = effect;
    effect.rule->apply(cast);
  }
}

}  // namespace warren
