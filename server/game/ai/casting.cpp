// The choice among a species' own powers.
#include "game/ai/behaviours.hpp"
#include "game/combat/powers.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::ai {
namespace {

bool has_target_in_view(const DecisionContext& now) {
  const Point square = now.target->position;
  return now.guess == square && step_distance(now.monster.position, square) <= engagement_range &&
         !now.monster.has(Trait::blind) &&
         has_clear_line(now.level, now.monster.position, square) &&
         swallower_of(now.level, *now.target) == nullptr;
}

bool is_ready(const DecisionContext& now, const Power& power) {
  const MonsterPart& self = now.monster.as_monster();
  if (power.trigger == PowerTrigger::blast) return now.is_beside_its_guess();
  if (self.power_timer > 0 || now.monster.is_concealed() || !has_target_in_view(now)) return false;
  switch (power.trigger) {
    case PowerTrigger::first_sight:
      return !self.has_shown_itself && sees_creature(*now.target, now.monster);
    case PowerTrigger::gaze: return sees_creature(*now.target, now.monster);
    case PowerTrigger::spell:
      return !now.monster.has(Trait::confused) && !is_pointless(now, power.effect);
    default: return false;
  }
}

}  // namespace

// It passes over half of its chances to gaze or cast, and so comes on as well.
Plan cast(const DecisionContext& now) {
  std::vector<const Power*> ready;
  for (const Power& power : powers_of(now.monster)) {
    if (is_ready(now, power)) ready.push_back(&power);
  }
  if (ready.empty()) return std::nullopt;
  const Power* power = now.rng.pick(ready);
  const bool is_optional =
      power->trigger == PowerTrigger::spell || power->trigger == PowerTrigger::gaze;
  if (is_optional && now.rng.one_in(2)) return std::nullopt;
  return intent::UsePower{power, now.target->id, now.guess};
}

Plan breathe(const DecisionContext& now) {
  if (now.monster.as_monster().power_timer > 0 || !line_of_fire(now)) return std::nullopt;
  for (const Power& power : powers_of(now.monster)) {
    if ((power.trigger == PowerTrigger::breath || power.trigger == PowerTrigger::spit) &&
        now.rng.chance(2, 3)) {
      return intent::UsePower{&power, now.target->id, now.guess};
    }
  }
  return std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::UsePower use) {
  use_power(context, monster, *use.power, context.level.creature(use.hero), use.guess);
}

}  // namespace warren::game::ai
