// The damage that burning and bleeding do on each turn.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Call at the start of the creature's own turn. A hero never loses their last hit point this way,
// since they could not answer it with a move.
void tick_wounds(const RuleContext& context, Creature& creature);

}  // namespace warren::game
