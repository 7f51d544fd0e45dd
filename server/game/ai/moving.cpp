// How monsters walk: towards a goal, at random, under doors and through rock.
#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/ai/steps.hpp"
#include "game/creatures/conditions.hpp"
#include "game/creatures/disguises.hpp"
#include "game/creatures/stepping.hpp"
#include "game/creatures/tails.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/naming.hpp"

namespace warren::game::ai {
namespace {

constexpr std::size_t track_length = 4;

bool strays(const Creature& monster, Rng& rng) {
  return (monster.has(Trait::erratic) && rng.one_in(2)) ||
         (monster.has(Trait::wavers) && rng.one_in(5));
}

void tunnel(const RuleContext& context, const Creature& monster, Point square) {
  context.level.set_square(square, {.terrain = Terrain::corridor});
  context.emit_fact(Fact::tunnelled, monster);
}

void take_cover(const RuleContext& context, Creature& monster) {
  const bool has_cover =
      monster.has(Trait::hides_under_items) && context.level.piles.contains(monster.position);
  if (!has_cover || !can_hide(context.level, monster)) return;
  context.emit_fact(Fact::slipped_under, monster,
                    describe(context.world, context.level.piles.at(monster.position).back()));
  hide(context.world, context.level, monster, context.rng());
}

}  // namespace

Plan move_at_random(const DecisionContext& context) {
  if (!context.monster.has(Trait::confused)) return std::nullopt;
  const auto square = any_step(context.level, context.monster, context.rng, StepMode::heedless);
  return square ? Plan(intent::Step{square}) : std::nullopt;
}

Plan pursue(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (monster.is_hiding(HidingPlace::under_item) && !context.rng.one_in(10)) return intent::Stay{};
  if (monster.has(Trait::blind))
    return intent::Step{any_step(context.level, monster, context.rng, StepMode::heedless)};
  if (strays(monster, context.rng)) return wander(context);
  const Point goal = pursuit_goal(context.level, monster, *context.target, context.guess);
  const auto square = step_towards(context.level, monster, goal, context.rng, StepMode::digging);
  const bool needs_pick =
      square && is_solid(context.level.terrain(*square)) && monster.has(Trait::wields);
  if (needs_pick && !digging_tool_of(monster)->in_use)
    return intent::Wield{digging_tool_of(monster)->letter};
  return intent::Step{square};
}

Plan wander(const DecisionContext& context) {
  return intent::Step{any_step(context.level, context.monster, context.rng)};
}

void carry_out(const RuleContext& /*context*/, Creature& /*monster*/, intent::Stay /*stay*/) {}

void carry_out(const RuleContext& context, Creature& monster, intent::Step step) {
  if (monster.has(Trait::trapped)) {
    if (context.rng().one_in(40)) end_condition(context, monster, Trait::trapped);
    return;
  }
  if (monster.has(Trait::pinned)) return;
  if (!step.square) return shrink_tail(monster);
  const Terrain terrain = context.level.terrain(*step.square);
  if (is_solid(terrain)) return tunnel(context, monster, *step.square);
  if (const Species* fog = flowing_shape(monster);
      fog != nullptr && is_shut(terrain) && !monster.has(Trait::flows)) {
    change_shape(context, monster, *fog);
  }
  const Point from = monster.position;
  step_to(context, monster, *step.square);
  if (monster.position == from || context.is_gone(monster)) return;
  push_trail(monster.as_monster().track, from, track_length);
  take_cover(context, monster);
}

void carry_out(const RuleContext& context, Creature& monster, intent::Jump jump) {
  const CreatureSnapshot before = snapshot_of(context.level, monster);
  displace_near(context, monster, jump.near);
  const CreatureSnapshot after = snapshot_of(context.level, monster);
  if (!after.in_sight) return context.emit(FactOccurred{Fact::vanished, before});
  context.emit(FactOccurred{before.in_sight ? Fact::blinked : Fact::appeared, after});
}

void carry_out(const RuleContext& context, Creature& /*monster*/, const intent::Leave& leave) {
  context.level.flag_to_leave(leave.departure);
}

}  // namespace warren::game::ai
