// Merges stacks that have become equal, for example by being paid for or uncursed.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Merges the stacks in every pack and pile on a level. This moves items, so no caller may be
// holding a reference to one.
void merge_stacks(const RuleContext& context);

// Merges the stacks in one pack. A hero is told of each stack that has grown.
void merge_stacks(const RuleContext& context, Creature& creature);

}  // namespace warren::game
