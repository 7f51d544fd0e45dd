#include "game/primitives/odds.hpp"

#include "game/primitives/equipment.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {
namespace {

constexpr int save_against_magic = 17;

// Returns the points of armour class that a hero gets from the best guardian on or beside their
// square. The bonus grows with the guardian's level, and is 2 higher for a friend than for
// themself.
int guardian_bonus(const Level& level, const Creature& hero) {
  int best = 0;
  for (const CreatureId id : level.heroes)
    best = std::max(best, cover_from(level, level.creature(id), hero));
  return best;
}

bool roll_saving_throw(const Creature& creature, int needed, Rng& rng) {
  return rng.between(1, 20) >= needed - creature.stats.level / 2;
}

// True if the target is in no state to parry, or is busy with somebody else.
bool is_off_guard(const Creature& target, const Creature& attacker) {
  if (target.is_hero()) return target.is_helpless();
  const std::optional<CreatureId> its_target = target.as_monster().target;
  return target.conditions.asleep || target.is_helpless() || target.has(Trait::fleeing) ||
         target.has(Trait::confused) || target.has(Trait::held) || target.has(Trait::dazed) ||
         its_target != attacker.id || !can_see_clearly(target, attacker);
}

}  // namespace

int cover_from(const Level& level, const Creature& guardian, const Creature& hero) {
  if (step_distance(guardian.position, hero.position) > 1 || guardian.is_helpless() ||
      !guardian.has(Trait::guards) || !can_affect(level, guardian, hero))
    return 0;
  return guardian.stats.level / 4 + (guardian.id == hero.id ? 0 : 2);
}

int defence_of(const Level& level, const Creature& creature) {
  return armour_class(creature) - (creature.is_hero() ? guardian_bonus(level, creature) : 0);
}

bool can_see_clearly(const Creature& viewer, const Creature& other) {
  return !viewer.has(Trait::blind) && (!other.is_invisible() || viewer.has(Trait::sees_invisible));
}

Bonus bonus_from_conditions(const Creature& attacker, const Creature& target) {
  Bonus bonus;
  if (target.conditions.asleep) bonus.to_hit += 2;
  if (target.has(Trait::stunned)) bonus.to_hit += 2;
  if (target.has(Trait::fleeing)) bonus.to_hit += 2;
  if (target.has(Trait::reeling) || target.has(Trait::dazed)) bonus.to_hit += 2;
  if (target.has(Trait::brittle)) bonus.to_hit += 4;
  if (target.is_helpless()) bonus.to_hit += 4;
  if (!can_see_clearly(attacker, target)) bonus.to_hit -= 2;
  if (attacker.has(Trait::trapped)) bonus.to_hit -= attacker.is_hero() ? 3 : 2;
  if (attacker.has(Trait::reeling)) bonus.to_hit -= 4;
  if (attacker.has(Trait::oiled)) bonus.to_hit -= 3;
  if (attacker.has(Trait::empowered)) bonus.to_hit += 4;
  if (target.has(Trait::marked)) {
    bonus.to_hit += 3;
    bonus.damage += 1;
  }
  return bonus;
}

Bonus bonus_against(const Creature& attacker, const Creature& target) {
  const Bonus gear{enchantment_bonus(attacker, Improves::accuracy),
                   enchantment_bonus(attacker, Improves::damage)};
  return strength_bonus(strength_of(attacker)) + gear + bonus_from_conditions(attacker, target);
}

std::optional<Bonus> backstab_bonus(const Creature& attacker, const Creature& target) {
  if (!attacker.has(Trait::backstabs) || !is_off_guard(target, attacker)) return std::nullopt;
  return Bonus{4, 2 + attacker.stats.level};
}

int scaled(int damage, int percent) {
  constexpr std::int64_t max_damage = 2'000'000'000;
  return static_cast<int>(
      std::clamp<std::int64_t>((std::int64_t{damage} * percent + 50) / 100, 0, max_damage));
}

int after_conditions(int damage, const Creature* attacker, const Creature& target) {
  if (attacker != nullptr && attacker != &target) {
    if (attacker->has(Trait::empowered)) damage = scaled(damage, 150);
    if (attacker->has(Trait::keen)) damage = scaled(damage, 125);
    if (attacker->has(Trait::enfeebled)) damage = scaled(damage, 50);
  }
  if (target.has(Trait::sheltered)) damage = scaled(damage, 75);
  return target.has(Trait::shielded) ? scaled(damage, 50) : damage;
}

bool swing_hits(int attacker_level, int to_hit, int defence, Rng& rng) {
  return rng.between(1, 20) > 20 - faces_that_hit(attacker_level, to_hit, defence);
}

bool saves_against_poison(const Creature& creature, Rng& rng) {
  return roll_saving_throw(creature, 14, rng);
}
bool saves_against_magic(const Creature& creature, Rng& rng) {
  return roll_saving_throw(creature, save_against_magic, rng);
}

int chance_to_save(int level) { return 5 * std::min(20, 21 - save_against_magic + level / 2); }

}  // namespace warren::game
