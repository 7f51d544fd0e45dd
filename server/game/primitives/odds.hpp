// Who hits whom, and how hard: the same for heroes and monsters, by hand and from afar.
#pragma once

#include "game/primitives/strength.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// Armour class, with the help of any guardian at hand.
[[nodiscard]] int defence_of(const Level& level, const Creature& creature);

[[nodiscard]] bool can_see_clearly(const Creature& viewer, const Creature& other);

// All that counts but the weapon.
[[nodiscard]] Bonus bonus_against(const Creature& attacker, const Creature& target);

// Of the 20 faces of the die, how many hit. It may be under 0 or over 20.
[[nodiscard]] constexpr int faces_that_hit(int attacker_level, int to_hit, int defence) {
  return attacker_level + to_hit + defence;
}

bool swing_hits(int attacker_level, int to_hit, int defence, Rng& rng);

bool saves_against_poison(const Creature& creature, Rng& rng);
bool saves_against_magic(const Creature& creature, Rng& rng);

}  // namespace warren::game
