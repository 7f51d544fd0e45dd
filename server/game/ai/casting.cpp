// Decides when a monster uses the powers of its species, and which.
#include "game/ai/behaviours.hpp"
#include "game/combat/powers.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::ai {
namespace {

bool has_target_in_view(const DecisionContext& context) {
  const Point square = context.target->position;
  return context.guess == square &&
         step_distance(context.monster.position, square) <= engagement_range &&
         !context.monster.has(Trait::blind) &&
         has_clear_line(context.level, context.monster.position, square) &&
         swallower_of(context.level, *context.target) == nullptr;
}

bool is_worth_casting(const DecisionContext& context, const Ability& power) {
  if (!power.acts_on_foes() || power.trigger == Trigger::spell) {
    const Effects& effects = power.aid.empty() ? power.effects : power.aid;
    return !effects.empty() && !is_pointless(context, effects.front());
  }
  const std::vector<Point> area = squares_reached(
      context.monster.position, context.guess, power.targeting(), open_squares_of(context.level));
  return std::ranges::find(area, context.guess) != area.end();
}

bool is_ready(const DecisionContext& context, const Ability& power) {
  const MonsterPart& self = context.monster.as_monster();
  if (power.trigger == Trigger::blast) return context.is_next_to_guess();
  if (turns_until_ready(context.monster, power) > 0 || self.power_timer > 0 ||
      context.monster.is_concealed() || !has_target_in_view(context))
    return false;
  switch (power.trigger) {
    case Trigger::first_sight:
      return !self.has_shown_itself && sees_creature(*context.target, context.monster);
    case Trigger::gaze: return sees_creature(*context.target, context.monster);
    case Trigger::used:
    case Trigger::spell:
      return !context.monster.has(Trait::confused) && is_worth_casting(context, power);
    default: return false;
  }
}

}  // namespace

// A monster skips half of its chances to gaze or cast a spell, so that it also advances.
Plan choose_power(const DecisionContext& context) {
  std::vector<const Ability*> ready;
  for (const Ability* power : abilities_of(context.monster)) {
    if (is_ready(context, *power)) ready.push_back(power);
  }
  if (ready.empty()) return std::nullopt;
  const Ability* power = context.rng.pick(ready);
  const bool is_optional = power->trigger == Trigger::used || power->trigger == Trigger::spell ||
                           power->trigger == Trigger::gaze;
  if (is_optional && context.rng.one_in(2)) return std::nullopt;
  return intent::UsePower{power, context.target->id, context.guess};
}

Plan breathe_or_spit(const DecisionContext& context) {
  if (context.monster.as_monster().power_timer > 0 || !line_of_fire(context)) return std::nullopt;
  for (const Ability* power : abilities_of(context.monster)) {
    if ((power->trigger == Trigger::breath || power->trigger == Trigger::spit) &&
        turns_until_ready(context.monster, *power) == 0 && context.rng.chance(2, 3)) {
      return intent::UsePower{power, context.target->id, context.guess};
    }
  }
  return std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::UsePower use) {
  use_power(context, monster, *use.power, context.level.creature(use.hero), use.guess);
}

}  // namespace warren::game::ai
