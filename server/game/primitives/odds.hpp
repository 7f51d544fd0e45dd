// Chances to hit, damage bonuses and saving throws. They are the same for heroes and monsters, and
// for melee and missiles.
#pragma once

#include "game/primitives/strength.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// Returns a creature's armour class, improved for a hero by any guardian nearby.
[[nodiscard]] int defence_of(const Level& level, const Creature& creature);

[[nodiscard]] bool can_see_clearly(const Creature& viewer, const Creature& other);

// Returns the attacker's bonuses to hit and to damage from everything except the weapon.
[[nodiscard]] Bonus bonus_against(const Creature& attacker, const Creature& target);

// Returns the part of bonus_against() that comes from the two creatures' conditions.
[[nodiscard]] Bonus bonus_from_conditions(const Creature& attacker, const Creature& target);

// Returns the bonus for a melee attack from behind, or nothing if this one would not be that.
[[nodiscard]] std::optional<Bonus> backstab_bonus(const Creature& attacker, const Creature& target);

// Returns a percentage of some damage, rounded to the nearest point and never negative.
[[nodiscard]] int scaled(int damage, int percent);

// Returns damage as it is changed by the attacker's traits, such as empowered, and by the target's.
[[nodiscard]] int after_conditions(int damage, const Creature* attacker, const Creature& target);

// Returns the percentage chance that a creature of this level saves against magic.
[[nodiscard]] int chance_to_save(int level);

// Returns how many faces of a d20 hit. The result may be under 0 or over 20.
[[nodiscard]] constexpr int faces_that_hit(int attacker_level, int to_hit, int defence) {
  return attacker_level + to_hit + defence;
}

bool swing_hits(int attacker_level, int to_hit, int defence, Rng& rng);

bool saves_against_poison(const Creature& creature, Rng& rng);
bool saves_against_magic(const Creature& creature, Rng& rng);

// Returns the points of armour class that one hero's guarding is worth to a hero. The best counts.
[[nodiscard]] int cover_from(const Level& level, const Creature& guardian, const Creature& hero);

}  // namespace warren::game
