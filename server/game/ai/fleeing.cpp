// Fear, and getting away.
#include "game/ai/behaviours.hpp"
#include "game/ai/steps.hpp"
#include "game/creatures/conditions.hpp"
#include "game/dungeon/engravings.hpp"
#include "game/effects/handlers.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"

namespace warren::game::ai {
namespace {

bool heeds_words(const Creature& monster) {
  return !monster.has(Trait::fearless) && !monster.has(Trait::blind) &&
         !monster.has(Trait::eyeless) && !monster.as_monster().attitude.is_peaceful;
}

// Nobody leaves the dungeon, or takes the relic or an office off the level.
Plan take_stairs(const DecisionContext& now) {
  const Creature& monster = now.monster;
  if (!monster.has(Trait::humanoid) || monster.has(Trait::trapped) || monster.as_monster().office ||
      has_relic(now.world, monster))
    return std::nullopt;
  const Terrain terrain = now.level.terrain(monster.position);
  if (terrain == Terrain::stairs_down)
    return intent::Leave{{monster.id, Exit::stairs_down, monster.depth + 1}};
  if (terrain == Terrain::stairs_up && monster.depth > 1)
    return intent::Leave{{monster.id, Exit::stairs_up, monster.depth - 1}};
  return std::nullopt;
}

}  // namespace

Plan blink_away(const DecisionContext& now) {
  const Creature& monster = now.monster;
  return monster.has(Trait::fleeing) && monster.can_use(Trait::teleports) && now.rng.one_in(40)
             ? Plan(intent::Teleport{})
             : std::nullopt;
}

Plan avoid_ward(const DecisionContext& now) {
  const Point square = now.target->position;
  if (!adjacent(now.monster.position, square) || now.monster.has(Trait::nemesis))
    return std::nullopt;
  const bool is_scared =
      is_scary(now.level, square) || (heeds_words(now.monster) && is_warded(now.level, square));
  return is_scared ? Plan(intent::TakeFright{now.target->id}) : std::nullopt;
}

// One that is cornered fights.
Plan flee(const DecisionContext& now) {
  if (!now.monster.has(Trait::fleeing)) return std::nullopt;
  if (Plan escape = take_stairs(now)) return escape;
  const auto square = step_away(now.level, now.monster, now.guess);
  return square || !now.is_beside_its_guess() ? Plan(intent::Step{square}) : std::nullopt;
}

void carry_out(const RuleContext& context, Creature& monster, intent::Teleport /*teleport*/) {
  effects::teleport({.context = context, .user = &monster, .target = monster});
}

// Each fright scuffs the dust, so a ward does not last for ever.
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
