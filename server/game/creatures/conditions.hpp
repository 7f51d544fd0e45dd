// Traits that a creature has for a time, and helplessness.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Gives a creature a trait for `turns` more turns, which may be `permanent`. A monster stays
// confused or stunned until it recovers by chance.
void start_condition(const RuleContext& context, Creature& creature, Trait trait, int turns);

// Makes a condition last for at least `turns` from now. Unlike start_condition(), it does not add
// up.
void renew_condition(const RuleContext& context, Creature& creature, Trait trait, int turns);

// Remembers which hero caused a monster's condition, so that a combination can credit them.
void record_giver(Creature& creature, Trait trait, const Creature* giver);

void end_condition(const RuleContext& context, Creature& creature, Trait trait);

// A monster that is frozen also has Trait::frozen, and the two end together.
// Helplessness is never extended while it lasts, and a hero always gets a move between two periods
// of it. Otherwise time could run on for ever without waiting for a player.
void make_helpless(const RuleContext& context, Creature& victim, int turns, Helplessness how);

void end_helplessness(const RuleContext& context, Creature& creature);

// Takes one turn off every timed trait, and ends those that run out.
void tick_conditions(const RuleContext& context, Creature& creature);
void tick_helplessness(const RuleContext& context, Creature& creature);

// The ailments that time or a cure ends.
inline constexpr std::array curable_ailments{Trait::blind, Trait::confused, Trait::stunned};

}  // namespace warren::game
