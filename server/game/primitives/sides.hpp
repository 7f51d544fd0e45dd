// Which creatures are on the same side.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Returns the hero who is held responsible for what a creature does: the hero themself, or a pet's
// owner if they are on the same level. Returns null for any other creature, and for null.
[[nodiscard]] const Creature* responsible_hero(const Level& level, const Creature* creature);

// Heroes and their pets never harm each other, unless a hero deliberately hits their own pet.
[[nodiscard]] inline bool are_allies(const Creature& a, const Creature& b) {
  return a.is_party_member() && b.is_party_member();
}

[[nodiscard]] inline bool are_enemies(const Creature& a, const Creature& b) {
  return a.is_hostile_to(b) || b.is_hostile_to(a);
}

}  // namespace warren::game
