// Which creatures are on the same side.
#pragma once

#include <string>

#include "game/state/level.hpp"

namespace warren::game {

// A hero answers for themself, and for their pets on the same level. Null for anybody else.
[[nodiscard]] const Creature* responsible_hero(const Level& level, const Creature* creature);

// Heroes and their pets never harm each other, short of a deliberate blow at one's own pet.
[[nodiscard]] inline bool are_allies(const Creature& a, const Creature& b) {
  return a.is_of_party() && b.is_of_party();
}

[[nodiscard]] inline bool are_enemies(const Creature& a, const Creature& b) {
  return a.is_hostile_to(b) || b.is_hostile_to(a);
}

}  // namespace warren::game
