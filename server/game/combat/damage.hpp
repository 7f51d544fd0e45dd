// Every loss of hit points goes through here, and so does every death.
#pragma once

#include <string>

#include "game/events/rule_context.hpp"

namespace warren::game {

struct DamageSource {
  const Creature* by = nullptr;  // Null for a trap, say.
  std::string cause;             // "a dart trap". If it is empty, the creature is the cause.
};

// A monster that dies stays in the chain until a pass ends. A hero that dies is flagged to leave.
void deal_damage(const RuleContext& context, const DamageSource& blame, Creature& victim,
                 int damage);

// Any attack, even one that misses: it rouses, reveals and angers a monster, keeps the two sides
// engaged, puts off a hero's healing, and spoils the writing under the attacker.
void start_attack(const RuleContext& context, Creature& attacker, Creature& target);

// All the hit points that it has.
inline void kill_outright(const RuleContext& context, const DamageSource& blame, Creature& victim) {
  deal_damage(context, blame, victim, victim.stats.hp);
}

// Whether a missile, ray or burst of the user's passes somebody by. This is what keeps every one of
// them off a hero whose move it is.
[[nodiscard]] bool shot_passes_by(const RuleContext& context, const Creature& user,
                                  const Creature& met);

}  // namespace warren::game
