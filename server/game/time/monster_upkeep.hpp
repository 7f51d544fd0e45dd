// What time does to a monster, a turn at a time or all at once.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Applies one turn to a monster. For a dead or withdrawn vault guard, this closes his corridor.
void tick_monster(const RuleContext& context, Creature& monster, int turn);

// Applies all at once the turns that a monster spent on a dormant level, or between levels.
void apply_missed_turns(const RuleContext& context, Creature& monster, int turns);

}  // namespace warren::game
