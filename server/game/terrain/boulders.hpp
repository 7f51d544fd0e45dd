// Boulders, barrels and whatever else can be pushed.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Pushes the thing on a square one step, and on across slippery ground. It may fill a gap. Returns
// false if it cannot go that way. Outside a set piece it never goes where it would bar the way.
bool push_boulder(const RuleContext& context, const Creature& pusher, Point square, Direction way);

}  // namespace warren::game
