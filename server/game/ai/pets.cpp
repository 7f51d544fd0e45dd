// What a pet does when it has nothing beside it to bite.
#include "game/monsters/pets.hpp"

#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/ai/steps.hpp"
#include "game/combat/powers.hpp"
#include "game/monsters/leashes.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/sides.hpp"

namespace warren::game::ai {
namespace {

constexpr int hunting_range = 5;

// Null if they are not on the level.
const Creature* owner_of(const DecisionContext& now) {
  return responsible_hero(now.level, &now.monster);
}

bool is_within_call(const DecisionContext& now, const Creature& other) {
  const Creature* owner = owner_of(now);
  return owner != nullptr && step_distance(owner->position, other.position) <= hunting_range &&
         has_clear_line(now.level, owner->position, other.position);
}

}  // namespace

// It leaves alone the sleeping, the much stronger and whatever hurts to bite, and everything when
// it is badly hurt itself.
bool dares_attack(const Creature& pet, const Creature& foe) {
  const auto hurts_to_bite = [](const Power& power) {
    return (power.trigger == PowerTrigger::struck || power.trigger == PowerTrigger::death) &&
           power.effect.rule->disposition == Disposition::harms;
  };
  return !foe.conditions.asleep && foe.as_monster().strategy.vigil == WakeCondition::none &&
         foe.stats.level < pet.stats.level + 2 &&
         std::int64_t{4} * pet.stats.hp >= pet.stats.max_hp &&
         std::ranges::none_of(powers_of(foe), hurts_to_bite);
}

// A foe near its owner. A pet on a leash goes after none.
Plan hunt_for_owner(const DecisionContext& now) {
  if (is_leashed(now.monster)) return std::nullopt;
  for (const auto& [id, foe] : now.level.creatures) {
    if (foe.is_hostile_to(now.monster) && !foe.is_dead() && !foe.is_concealed() &&
        is_within_call(now, foe) && dares_attack(now.monster, foe)) {
      return intent::Step{step_towards(now.level, now.monster, foe.position, now.rng)};
    }
  }
  return std::nullopt;
}

Plan scavenge(const DecisionContext& now) {
  const bool is_straying =
      owner_of(now) != nullptr && !is_within_call(now, now.monster) && !is_hungry_pet(now.monster);
  return is_straying ? std::nullopt : find_food(now);
}

Plan follow_owner(const DecisionContext& now) {
  const Creature& pet = now.monster;
  const Creature* owner = owner_of(now);
  if (owner == nullptr || pet.has(Trait::trapped)) return std::nullopt;
  if (adjacent(pet.position, owner->position)) return intent::Stay{};
  return intent::Step{
      step_towards(now.level, pet, way_to(now.level, pet, *owner, owner->position), now.rng)};
}

}  // namespace warren::game::ai
