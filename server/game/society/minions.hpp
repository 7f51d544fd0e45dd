// The servants of the three gods.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Each sends one to a hero's side: to punish them, and no other, or to be their pet.
void send_avenger(const RuleContext& context, const Creature& hero, Alignment god);
// Whether one came.
bool send_guardian(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
