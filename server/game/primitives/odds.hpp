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

// Returns how many faces of a d20 hit. The result may be under 0 or over 20.
[[nodiscard]] constexpr int faces_that_hit(int attacker_level, int to_hit, int defence) {
  return attacker_level + to_hit + defence;
}

bool swing_hits(int attacker_level, int to_hit, int defence, Rng& rng);

bool saves_against_poison(const Creature& creature, Rng& rng);
bool saves_against_magic(const Creature& creature, Rng& rng);

}  // namespace warren::game
