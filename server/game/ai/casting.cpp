// Decides when a monster uses the powers of its species, and which.
#include "game/ai/behaviours.hpp"
#include "game/combat/powers.hpp"
#include "game/combat/terrain_effects.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/clocks.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/holders.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/openings.hpp"
#include "game/primitives/reach.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/changes.hpp"

namespace warren::game::ai {
namespace {

bool has_target_in_view(const DecisionContext& context) {
  const Point square = context.target->position;
  return context.guess == square &&
         step_distance(context.monster.position, square) <= engagement_range &&
         !context.monster.has(Trait::blind) &&
         has_clear_line(context.level, context.monster.position, square) &&
         has_line_of_sight(context.level, context.monster.position, square) &&
         swallower_of(context.level, *context.target) == nullptr;
}

// Returns the square of the most hurt monster that an ability's aid could reach, the user included.
Point patient_for(const DecisionContext& context, const Ability& power) {
  const Creature* patient = &context.monster;
  const auto missing = [](const Creature& one) { return one.stats.max_hp - one.stats.hp; };
  for (const auto& [id, other] : context.level.creatures) {
    if (!other.is_dead() && other.is_hostile_to(*context.target) &&
        missing(other) > missing(*patient) &&
        step_distance(other.position, context.monster.position) <= power.range &&
        has_clear_line(context.level, context.monster.position, other.position))
      patient = &other;
  }
  return patient->position;
}

bool has_enough_help(const DecisionContext& context, const Ability& power) {
  return std::ranges::count_if(context.level.creatures, [&](const auto& entry) {
           const Creature& other = entry.second;
           return !other.is_hero() && &other.species() == power.calls &&
                  is_engaged(context.level, other, *context.target);
         }) >= power.call_count;
}

bool is_healthy_for(const Creature& monster, const Ability& power) {
  return std::int64_t{100} * monster.stats.hp >
         std::int64_t{power.below_percent} * monster.stats.max_hp;
}

// Whether the ground under the target would catch fire, or carry a shock.
bool would_use_the_ground(const DecisionContext& context, const Ability& power) {
  const EnumSet<Impact> impacts = impacts_in(power.effects);
  return reacts_to(context.world, context.level, context.guess, impacts) ||
         (impacts.contains(Impact::shock) &&
          is_in_condition(context.level, *context.target, Trait::wet));
}

bool is_worth_casting(const DecisionContext& context, const Ability& power) {
  if (has_effect(power.effects, "pull") &&
      step_distance(context.monster.position, context.guess) <= 2)
    return false;
  if (power.calls != nullptr) return !has_enough_help(context, power);
  if (power.at != nullptr) return !squares_named_by(context.world, context.monster, power).empty();
  if (aim_of(power) == AimAt::ally && purposes_of(power).contains(Purpose::heal))
    return context.level.creature_at(patient_for(context, power))->stats.is_hp_below_thirds(2);
  if ((!power.acts_on_foes() && power.leaves.is_empty()) || power.trigger == Trigger::spell) {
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
      is_healthy_for(context.monster, power) || context.monster.is_concealed() ||
      !has_target_in_view(context))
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

Plan open_phase(const DecisionContext& context) {
  for (const Ability& power : context.monster.species().powers) {
    if (power.trigger == Trigger::phase && !is_healthy_for(context.monster, power) &&
        turns_until_ready(context.monster, power) == 0)
      return intent::UsePower{&power, context.target->id, context.guess};
  }
  return std::nullopt;
}

// Most monsters skip half of their chances to gaze or cast a spell, so that they also advance.
Plan choose_power(const DecisionContext& context) {
  std::vector<const Ability*> ready;
  for (const Ability* power : abilities_of(context.monster)) {
    if (is_ready(context, *power)) ready.push_back(power);
  }
  if (ready.empty()) return std::nullopt;
  const Ability* power = context.rng.pick(ready);
  const bool is_optional = power->trigger == Trigger::used || power->trigger == Trigger::spell ||
                           power->trigger == Trigger::gaze;
  const bool is_eager = context.monster.has(Trait::boss) ||
                        context.monster.has(Trait::keeps_distance) ||
                        would_use_the_ground(context, *power);
  if (is_optional && !is_eager && context.rng.one_in(2)) return std::nullopt;
  return intent::UsePower{
      power, context.target->id,
      aim_of(*power) == AimAt::ally ? patient_for(context, *power) : context.guess};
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
