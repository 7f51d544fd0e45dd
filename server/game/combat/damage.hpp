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

// A hero answers for themself, and for their pets on the same level. Null for anybody else.
[[nodiscard]] const Creature* answerable_hero(const Level& level, const Creature* creature);

// Heroes and their pets never harm each other, short of a deliberate blow at one's own pet.
[[nodiscard]] inline bool are_allies(const Creature& a, const Creature& b) {
  return a.is_of_party() && b.is_of_party();
}

[[nodiscard]] inline bool are_enemies(const Creature& a, const Creature& b) {
  return a.is_hostile_to(b) || b.is_hostile_to(a);
}

// Whether a missile, ray or burst of the user's passes somebody by. This is what keeps every one of
// them off a hero whose move it is.
[[nodiscard]] bool spares(const Stage& stage, const Creature& user, const Creature& met);

}  // namespace warren
