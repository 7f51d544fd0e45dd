// How a pet picks its fights, looks for food and follows its owner.
#include "game/monsters/pets.hpp"

#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/ai/steps.hpp"
#include "game/monsters/leashes.hpp"
#include "game/primitives/abilities.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/sides.hpp"

namespace warren::game::ai {
namespace {

constexpr int hunting_range = 5;

// Returns null if the pet's owner is not on this level.
const Creature* owner_of(const DecisionContext& context) {
  return responsible_hero(context.level, &context.monster);
}

bool is_near_owner(const DecisionContext& context, const Creature& other) {
  const Creature* owner = owner_of(context);
  return owner != nullptr && step_distance(owner->position, other.position) <= hunting_range &&
         has_clear_line(context.level, owner->position, other.position);
}

}  // namespace

// A pet does not attack a foe that is asleep or waiting, is much stronger, or hurts to bite. A
// badly hurt pet attacks nothing.
bool dares_attack(const Creature& pet, const Creature& foe) {
  const auto hurts_to_bite = [](const Ability* power) {
    return (power->trigger == Trigger::struck || power->trigger == Trigger::death) &&
           does_harm(power->effects);
  };
  return !foe.conditions.asleep && foe.as_monster().strategy.vigil == WakeCondition::none &&
         foe.stats.level < pet.stats.level + 2 &&
         std::int64_t{4} * pet.stats.hp >= pet.stats.max_hp &&
         std::ranges::none_of(abilities_of(foe), hurts_to_bite);
}

// A pet goes after a foe that is near its owner, unless the pet is on a leash.
Plan hunt_for_owner(const DecisionContext& context) {
  if (is_leashed(context.monster)) return std::nullopt;
  for (const auto& [id, foe] : context.level.creatures) {
    if (foe.is_hostile_to(context.monster) && !foe.is_dead() && !foe.is_concealed() &&
        is_near_owner(context, foe) && dares_attack(context.monster, foe)) {
      return intent::Step{step_towards(context.level, context.monster, foe.position, context.rng)};
    }
  }
  return std::nullopt;
}

Plan scavenge(const DecisionContext& context) {
  const bool is_straying = owner_of(context) != nullptr &&
                           !is_near_owner(context, context.monster) &&
                           !is_hungry_pet(context.monster);
  return is_straying ? std::nullopt : find_food(context);
}

Plan follow_owner(const DecisionContext& context) {
  const Creature& pet = context.monster;
  const Creature* owner = owner_of(context);
  if (owner == nullptr || pet.has(Trait::trapped)) return std::nullopt;
  if (adjacent(pet.position, owner->position)) return intent::Stay{};
  return intent::Step{step_towards(
      context.level, pet, pursuit_goal(context.level, pet, *owner, owner->position), context.rng)};
}

}  // namespace warren::game::ai
