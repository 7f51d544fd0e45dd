// What time does to a monster, a turn at a time or all at once.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren {

// A guard who is dead or done has only his corridor to close.
void keep_up(const Stage& stage, Creature& monster, int turn);

// Makes up for turns spent on a dormant level, or between levels.
void catch_up(const Stage& stage, Creature& monster, int turns);

}  // namespace warren
