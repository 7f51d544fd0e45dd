// Fountains, whose water may do anything in the content's list of draughts.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// From the one underfoot, which dries up one time in three.
void drink_from_fountain(const RuleContext& context, Creature& hero);

}  // namespace warren::game
