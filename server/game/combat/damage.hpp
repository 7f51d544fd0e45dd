// Every loss of hit points goes through here, and so does every death.
#pragma once

#include <string>

#include "game/events/rule_context.hpp"

namespace warren {

struct Blame {
  const Creature* by = nullptr;  // Null for a trap, say.
  std::string cause;             // "a dart trap". If it is empty, the creature is the cause.
};

// A monster that dies stays in the chain until a pass ends. A hero that dies is flagged to leave.
void wound(const Stage& stage, const Blame& blame, Creature& victim, int damage);

// Any attack, even one that misses: it rouses, reveals and angers a monster, keeps the two sides
// engaged, puts off a hero's healing, and spoils the writing under the attacker.
void come_to_blows(const Stage& stage, Creature& attacker, Creature& target);

// All the hit points that it has.
inline void strike_dead(const Stage& stage, const Blame& blame, Creature& victim) {
  wound(stage, blame, victim, victim.stats.hp);
}

// Whether a missile, ray or burst of the user's passes somebody by. This is what keeps every one of
// them off a hero whose move it is.
[[nodiscard]] bool spares(const Stage& stage, const Creature& user, const Creature& met);

}  // namespace warren
