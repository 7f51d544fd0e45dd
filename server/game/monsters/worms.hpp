// Long worms, whose tails take up squares of their own.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Each of these three does nothing to a monster with no tail.

// A hit on a square of its tail may cut it there, and the piece may live.
void cut_tail(const RuleContext& context, const Creature& hero, Creature& worm, Point square);

}  // namespace warren::game
