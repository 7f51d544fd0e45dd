// Monsters, and pets above all, grow by what they kill.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

void grow_by_killing(const RuleContext& context, Creature& killer, const Creature& victim);

}  // namespace warren::game
