// Stacks that have become equal, by whatever means, are joined into one.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// In every pack and pile on a level. It moves items, so no rule may be holding on to one.
void merge_stacks(const RuleContext& context);

// In one pack. A hero is told of each stack that has grown.
void merge_stacks(const RuleContext& context, Creature& creature);

}  // namespace warren::game
