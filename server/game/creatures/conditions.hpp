// Traits that a creature has for a time, and helplessness.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren {

// For so many turns more, or `for_good`. A monster stays confused or stunned until it shakes it
// off.
void start_condition(const Stage& stage, Creature& creature, Trait trait, int turns);
void end_condition(const Stage& stage, Creature& creature, Trait trait);

// Helplessness is never extended while it lasts, and a hero always gets a move between two spells
// of it. Otherwise time could run on with nobody ever awaited.
void make_helpless(const Stage& stage, Creature& victim, int turns, Helplessness how);

void end_helplessness(const Stage& stage, Creature& creature);

// One turn off every timer.
void run_down_conditions(const Stage& stage, Creature& creature);
void run_down_helplessness(const Stage& stage, Creature& creature);

// The ailments that time or a cure ends.
inline constexpr std::array passing_ailments{Trait::blind, Trait::confused, Trait::stunned};

}  // namespace warren
