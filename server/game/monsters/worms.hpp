// Cutting a long worm in two. creatures/tails.hpp has the rest of the rules for tails.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Called when a hero hits a square of a worm. The hit may cut the tail there, and the piece may
// become a second worm. Does nothing if the square is not part of a tail.
void cut_tail(const RuleContext& context, const Creature& hero, Creature& worm, Point square);

}  // namespace warren::game
