// Carries out breaths, gazes, spells and the other powers of a species. ai/casting.cpp decides when
// a monster uses one.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Uses an ability on a hero. One that flies is aimed at `guess`, the square where the monster
// believes the hero to be. For aid, `guess` is the square of the ally who is to get it.
void use_power(const RuleContext& context, Creature& monster, const Ability& power, Creature& hero,
               Point guess);

// Sets off the monster's abilities with this trigger, which is death or blast.
void explode(const RuleContext& context, Creature& monster, Trigger trigger);

}  // namespace warren::game
