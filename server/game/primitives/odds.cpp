#include "game/primitives/odds.hpp"

#include "game/primitives/equipment.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

// Returns the points of armour class that a hero gets from the best guardian on or beside their
// square. The bonus grows with the guardian's level, and is 2 higher for a friend than for
// themself.
int guardian_bonus(const Level& level, const Creature& hero) {
  int best = 0;
  for (const CreatureId id : level.heroes) {
    const Creature& guardian = level.creature(id);
    if (step_distance(guardian.position, hero.position) > 1 || guardian.is_helpless() ||
        !guardian.has(Trait::guards) || !can_affect(level, guardian, hero)) {
      continue;
    }
    best = std::max(best, guardian.stats.level / 4 + (id == hero.id ? 0 : 2));
  }
  return best;
}

bool roll_saving_throw(const Creature& creature, int needed, Rng& rng) {
  return rng.between(1, 20) >= needed - creature.stats.level / 2;
}

}  // namespace

int defence_of(const Level& level, const Creature& creature) {
  return armour_class(creature) - (creature.is_hero() ? guardian_bonus(level, creature) : 0);
}

bool can_see_clearly(const Creature& viewer, const Creature& other) {
  return !viewer.has(Trait::blind) && (!other.is_invisible() || viewer.has(Trait::sees_invisible));
}

Bonus bonus_against(const Creature& attacker, const Creature& target) {
  Bonus bonus = strength_bonus(strength_of(attacker));
  bonus.to_hit += enchantment_bonus(attacker, Improves::accuracy);
  bonus.damage += enchantment_bonus(attacker, Improves::damage);
  if (target.conditions.asleep) bonus.to_hit += 2;
  if (target.has(Trait::stunned)) bonus.to_hit += 2;
  if (target.has(Trait::fleeing)) bonus.to_hit += 2;
  if (target.is_helpless()) bonus.to_hit += 4;
  if (!can_see_clearly(attacker, target)) bonus.to_hit -= 2;
  if (attacker.has(Trait::trapped)) bonus.to_hit -= attacker.is_hero() ? 3 : 2;
  if (target.has(Trait::marked)) {
    bonus.to_hit += 3;
    bonus.damage += 1;
  }
  return bonus;
}

bool swing_hits(int attacker_level, int to_hit, int defence, Rng& rng) {
  return rng.between(1, 20) > 20 - faces_that_hit(attacker_level, to_hit, defence);
}

bool saves_against_poison(const Creature& creature, Rng& rng) {
  return roll_saving_throw(creature, 14, rng);
}
bool saves_against_magic(const Creature& creature, Rng& rng) {
  return roll_saving_throw(creature, 17, rng);
}

}  // namespace warren::game
