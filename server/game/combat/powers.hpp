// Breaths, gazes, spells and the other powers of a species, as they land.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// None if it is cancelled.
[[nodiscard]] std::span<const Power> powers_of(const Creature& monster);

// One that it chose to use, on a hero or in the direction where it believes them to be.
void use_power(const RuleContext& context, Creature& monster, const Power& power, Creature& hero,
               Point guess);

// What comes of hitting it by hand.
void apply_passive_powers(const RuleContext& context, Creature& monster, Creature& attacker);

// Its powers of death or of blast, on everybody around.
void explode(const RuleContext& context, Creature& monster, PowerTrigger means);

}  // namespace warren::game
