// What time does to a monster, a turn at a time or all at once.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// A guard who is dead or done has only his corridor to close.
void tick_monster(const RuleContext& context, Creature& monster, int turn);

// Makes up for turns spent on a dormant level, or between levels.
void apply_missed_turns(const RuleContext& context, Creature& monster, int turns);

}  // namespace warren::game
