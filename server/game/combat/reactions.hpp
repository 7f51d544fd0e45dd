// Abilities that go off by themselves, when their user does or suffers something.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Sets off the user's abilities with a trigger, aimed at another creature or at a square. One that
// would reach nobody is not spent. A reaction never sets off another, and a hero reacts only while
// their own time is being spent.
void react(const RuleContext& context, Creature& user, Trigger trigger, Creature& other);
void react(const RuleContext& context, Creature& user, Trigger trigger, Point square);

// Sets off the reactions to a round of melee, of both sides and of the target's party.
void react_to_melee(const RuleContext& context, Creature& attacker, Creature& target, bool has_hit);

}  // namespace warren::game
