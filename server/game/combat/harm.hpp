// Every loss of hit points goes through here, and so does every death.
#pragma once

#include <string>

#include "game/stage.hpp"

namespace warren {

struct Blame {
  const Creature* by = nullptr;  // Null for a trap, say.
  std::string cause;             // "a dart trap". If it is empty, the creature is the cause.
};

// A monster that dies stays in the chain until a pass ends. A hero that dies is flagged to leave.
void wound(const Stage& stage, const Blame& blame, Creature& victim, int damage);

// Any attack, even one that misses: it wakes a monster, keeps the two sides engaged, puts off a
// hero's healing, and spoils the writing under the attacker.
void come_to_blows(const Stage& stage, Creature& attacker, Creature& target);

// Heroes and their pets are one side, and hostile monsters the other.
[[nodiscard]] inline bool are_allies(const Creature& a, const Creature& b) {
  return a.is_hostile() == b.is_hostile();
}

}  // namespace warren
