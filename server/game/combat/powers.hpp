// Carries out breaths, gazes, spells and the other powers of a species. ai/casting.cpp decides when
// a monster uses one.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Empty for a hero or a cancelled monster.
[[nodiscard]] std::span<const Power> powers_of(const Creature& monster);

// Uses a power on a hero. A breath or spit is aimed at `guess`, the square where the monster
// believes the hero to be.
void use_power(const RuleContext& context, Creature& monster, const Power& power, Creature& hero,
               Point guess);

// Applies the powers that are triggered by hitting this monster in melee.
void apply_passive_powers(const RuleContext& context, Creature& monster, Creature& attacker);

// Applies the monster's powers with this trigger (death or blast) to the creatures next to it.
void explode(const RuleContext& context, Creature& monster, PowerTrigger trigger);

}  // namespace warren::game
