// What a pet does when it has nothing beside it to bite.
#include "game/ai/behaviours.hpp"
#include "game/ai/pursuit.hpp"
#include "game/monsters/leashes.hpp"
#include "game/monsters/pets.hpp"
#include "game/combat/powers.hpp"
#include "game/ai/steps.hpp"
#include "game/primitives/line_of_sight.hpp"
#include "game/primitives/sides.hpp"

namespace warren::behaviours {
namespace {

constexpr int hunting_range = 5;

// Null if they are not on the level.
const Creature* owner_of(const Outlook& now) { return answerable_hero(now.level, &now.monster); }

bool is_within_call(const Outlook& now, const Creature& other) {
  const Creature* owner = owner_of(now);
  return owner != nullptr && kings_moves(owner->position, other.position) <= hunting_range &&
         has_clear_line(now.level, owner->position, other.position);
}

}  // namespace

// It leaves alone the sleeping, the much stronger and whatever hurts to bite, and everything when
// it is badly hurt itself.
bool dares_attack(const Creature& pet, const Creature& foe) {
  const auto hurts_to_bite = [](const Power& power) {
    return (power.means == Means::struck || power.means == Means::death) &&
           power.effect.rule->temper == Temper::harms;
  };
  return !foe.conditions.asleep && foe.as_monster().strategy.vigil == Vigil::none &&
         foe.stats.level < pet.stats.level + 2 &&
         std::int64_t{4} * pet.stats.hp >= pet.stats.max_hp &&
         std::ranges::none_of(powers_of(foe), hurts_to_bite);
}

// A foe near its owner. A pet on a leash goes after none.
Plan hunt_for_owner(const Outlook& now) {
  if (is_leashed(now.monster)) return std::nullopt;
  for (const auto& [id, foe] : now.level.creatures) {
    if (foe.is_hostile_to(now.monster) && !foe.is_dead() && !foe.is_concealed() &&
        is_within_call(now, foe) && dares_attack(now.monster, foe)) {
      return intent::Step{step_towards(now.level, now.monster, foe.position, now.rng)};
    }
  }
  return std::nullopt;
}

Plan scavenge(const Outlook& now) {
  const bool is_straying =
      owner_of(now) != nullptr && !is_within_call(now, now.monster) && !is_hungry_pet(now.monster);
  return is_straying ? std::nullopt : find_food(now);
}

Plan heel(const Outlook& now) {
  const Creature& pet = now.monster;
  const Creature* owner = owner_of(now);
  if (owner == nullptr || pet.has(Trait::trapped)) return std::nullopt;
  if (adjacent(pet.position, owner->position)) return intent::Stay{};
  return intent::Step{
      step_towards(now.level, pet, way_to(now.level, pet, *owner, owner->position), now.rng)};
}

}  // namespace warren::behaviours
