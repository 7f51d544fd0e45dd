// Walking: towards a goal, at random, under doors and through rock.
#include "game/creatures/conditions.hpp"
#include "game/creatures/stepping.hpp"
#include "game/primitives/equipment.hpp"
#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/creatures/disguises.hpp"
#include "game/monsters/shapes.hpp"
#include "game/ai/steps.hpp"
#include "game/primitives/naming.hpp"
#include "game/creatures/tails.hpp"

namespace warren::behaviours {
namespace {

constexpr std::size_t track_length = 4;

bool strays(const Creature& monster, Rng& rng) {
  return (monster.has(Trait::erratic) && rng.one_in(2)) ||
         (monster.has(Trait::wavers) && rng.one_in(5));
}

void tunnel(const Stage& stage, const Creature& monster, Point square) {
  stage.level.squares[square] = {.terrain = Terrain::corridor};
  stage.level.sight_is_stale = true;
  stage.note(Fact::tunnelled, monster);
}

void take_cover(const Stage& stage, Creature& monster) {
  const bool has_cover =
      monster.has(Trait::hides_under_items) && stage.level.piles.contains(monster.position);
  if (!has_cover || !can_hide(stage.level, monster)) return;
  stage.note(Fact::slipped_under, monster,
             describe(stage.world, stage.level.piles.at(monster.position).back()));
  hide(stage.world, stage.level, monster, stage.rng());
}

}  // namespace

Plan blunder(const Outlook& now) {
  if (!now.monster.has(Trait::confused)) return std::nullopt;
  const auto square = any_step(now.level, now.monster, now.rng, Gait::heedless);
  return square ? Plan(intent::Step{square}) : std::nullopt;
}

Plan pursue(const Outlook& now) {
  const Creature& monster = now.monster;
  if (monster.is_under(Cover::under_item) && !now.rng.one_in(10)) return intent::Stay{};
  if (monster.has(Trait::blind))
    return intent::Step{any_step(now.level, monster, now.rng, Gait::heedless)};
  if (strays(monster, now.rng)) return wander(now);
  const Point goal = way_to(now.level, monster, *now.target, now.guess);
  const auto square = step_towards(now.level, monster, goal, now.rng, Gait::digging);
  const bool needs_pick =
      square && is_solid(now.level.terrain(*square)) && monster.has(Trait::wields);
  if (needs_pick && !pick_of(monster)->in_use) return intent::Wield{pick_of(monster)->letter};
  return intent::Step{square};
}

Plan wander(const Outlook& now) { return intent::Step{any_step(now.level, now.monster, now.rng)}; }

void carry_out(const Stage& /*stage*/, Creature& /*monster*/, intent::Stay /*stay*/) {}

void carry_out(const Stage& stage, Creature& monster, intent::Step step) {
  if (monster.has(Trait::trapped)) {
    if (stage.rng().one_in(40)) end_condition(stage, monster, Trait::trapped);
    return;
  }
  if (!step.square) return shrink_tail(monster);
  const Terrain terrain = stage.level.terrain(*step.square);
  if (is_solid(terrain)) return tunnel(stage, monster, *step.square);
  if (const Species* fog = flowing_shape(monster);
      fog != nullptr && is_shut(terrain) && !monster.has(Trait::flows)) {
    change_shape(stage, monster, *fog);
  }
  const Point from = monster.position;
  step_to(stage, monster, *step.square);
  if (monster.position == from || stage.is_gone(monster)) return;
  leave_mark(monster.as_monster().track, from, track_length);
  take_cover(stage, monster);
}

void carry_out(const Stage& stage, Creature& monster, intent::Jump jump) {
  const Actor before = actor(stage.level, monster);
  displace_near(stage, monster, jump.near);
  const Actor after = actor(stage.level, monster);
  if (!after.in_sight) return stage.emit(Noted{Fact::vanished, before});
  stage.emit(Noted{before.in_sight ? Fact::blinked : Fact::appeared, after});
}

void carry_out(const Stage& stage, Creature& /*monster*/, const intent::Leave& leave) {
  stage.level.flag_to_leave(leave.departure);
}

}  // namespace warren::behaviours
