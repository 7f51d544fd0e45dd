// Drinking from fountains, which has one of the content's fountain effects at random.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// The hero drinks from the fountain on their square, which then dries up one time in three.
void drink_from_fountain(const RuleContext& context, Creature& hero);

}  // namespace warren::game
