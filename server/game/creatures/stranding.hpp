// The way out for a hero whom a gate, a boulder or a burnt bridge has cut off from the stairs.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Moves a hero who is cut off to the nearest open floor. Does nothing for any other hero, nor in a
// vault, whose guard is the way out.
void squeeze_out_if_cut_off(const RuleContext& context, Creature& hero);

}  // namespace warren::game
