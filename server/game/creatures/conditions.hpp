// Traits that a creature has for a time, and helplessness.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// For so many turns more, or `for_good`. A monster stays confused or stunned until it shakes it
// off.
void start_condition(const RuleContext& context, Creature& creature, Trait trait, int turns);
void end_condition(const RuleContext& context, Creature& creature, Trait trait);

// Helplessness is never extended while it lasts, and a hero always gets a move between two spells
// of it. Otherwise time could run on with nobody ever awaited.
void make_helpless(const RuleContext& context, Creature& victim, int turns, Helplessness how);

void end_helplessness(const RuleContext& context, Creature& creature);

// One turn off every timer.
void tick_conditions(const RuleContext& context, Creature& creature);
void tick_helplessness(const RuleContext& context, Creature& creature);

// The ailments that time or a cure ends.
inline constexpr std::array curable_ailments{Trait::blind, Trait::confused, Trait::stunned};

}  // namespace warren::game
