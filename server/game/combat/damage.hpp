// Deals damage and starts attacks. Every loss of hit points goes through here, and so does every
// death.
//
// This is one of the two headers that lower folders may include (see tests/layers/layers.txt),
// because a leash, hunger or a grip can wound a creature, and any wound can kill.
#pragma once

#include <string>

#include "game/events/rule_context.hpp"

namespace warren::game {

struct DamageSource {
  const Creature* by = nullptr;  // Null if no creature did it, as with a trap.
  std::string cause;             // Such as "a dart trap". If empty, `by` is named as the cause.
};

// A monster that dies stays in Level::chain until the current pass ends. A hero who dies is flagged
// to leave the level.
void deal_damage(const RuleContext& context, const DamageSource& source, Creature& victim,
                 int damage);

// Call at the start of any attack, even one that misses. It wakes, reveals and angers a monster,
// keeps the two sides engaged, delays a hero's healing, and spoils a ward under the attacker.
void start_attack(const RuleContext& context, Creature& attacker, Creature& target);

// Deals as much damage as the victim has hit points.
inline void kill_outright(const RuleContext& context, const DamageSource& source,
                          Creature& victim) {
  deal_damage(context, source, victim, victim.stats.hp);
}

// True if the user's missile, ray or burst passes `met` by. This is the check that stops every such
// attack from hitting a hero who is waiting to move.
[[nodiscard]] bool shot_passes_by(const RuleContext& context, const Creature& user,
                                  const Creature& met);

}  // namespace warren::game
