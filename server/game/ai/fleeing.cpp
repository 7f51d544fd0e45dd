// How monsters take fright and flee.
#include "game/ai/behaviours.hpp"
#include "game/ai/steps.hpp"
#include "game/creatures/conditions.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game::ai {
namespace {

bool respects_wards(const Creature& monster) {
  return !monster.has(Trait::fearless) && !monster.has(Trait::blind) &&
         !monster.has(Trait::eyeless) && !monster.as_monster().attitude.is_peaceful;
}

// No monster leaves the dungeon, and neither an official nor the relic's holder leaves the level.
Plan take_stairs(const DecisionContext& context) {
  const Creature& monster = context.monster;
  if (!monster.has(Trait::humanoid) || monster.has(Trait::trapped) || monster.as_monster().office ||
      has_relic(context.world, monster))
    return std::nullopt;
  const std::optional<LevelId> to = destination_of_stairs(context.level, monster.position);
  if (!to || to->depth < 1 || to->branch != monster.level_id.branch) return std::nullopt;
  if (to->depth < monster.level_id.depth) return intent::Leave{{monster.id, Exit::stairs_up, *to}};
  return boss_of(context.level) == nullptr
             ? Plan(intent::Leave{{monster.id, Exit::stairs_down, *to}})
             : std::nullopt;
}

}  // namespace

Plan blink_away(const DecisionContext& context) {
  const Creature& monster = context.monster;
  return monster.has(Trait::fleeing) && monster.can_use(Trait::teleports) && context.rng.one_in(40)
             ? Plan(intent::Teleport{})
             : std::nullopt;
}

Plan avoid_ward(const DecisionContext& context) {
  const Point square = context.target->position;
  if (!adjacent(context.monster.position, square) || context.monster.has(Trait::nemesis) ||
      context.monster.has(Trait::boss))
    return std::nullopt;
  const bool is_scared = is_scary(context.level, square) ||
                         (respects_wards(context.monster) && is_warded(context.level, square));
  return is_scared ? Plan(intent::TakeFright{context.target->id}) : std::nullopt;
}

// A cornered monster gets no plan here, and so goes on to fight.
Plan flee(const DecisionContext& context) {
  if (!context.monster.has(Trait::fleeing)) return std::nullopt;
  if (Plan escape = take_stairs(context)) return escape;
  const auto square = step_away(context.level, context.monster, context.guess);
  return square || !context.is_next_to_guess() ? Plan(intent::Step{square}) : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Teleport /*teleport*/) {
  effects::teleport({.context = context, .user = &monster, .target = monster});
}

// Each fright may scuff the dust, so that a ward does not last for ever.
void carry_out(const RuleContext& context, Creature& monster, intent::TakeFright fright) {
  Rng& rng = context.rng();
  const Creature& hero = context.level.creature(fright.hero);
  if (!monster.has(Trait::fleeing)) {
    const int longest = rng.one_in(7) ? 100 : 10;
    start_condition(context, monster, Trait::fleeing, rng.between(1, longest));
    if (rng.one_in(3)) spoil_ward(context, hero);
  }
  carry_out(context, monster, intent::Step{step_away(context.level, monster, hero.position)});
}

}  // namespace warren::game::ai
