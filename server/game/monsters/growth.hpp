// Monsters, and pets above all, gain hit points and levels by killing, and may grow up into another
// species.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

void grow_by_killing(const RuleContext& context, Creature& killer, const Creature& victim);

}  // namespace warren::game
