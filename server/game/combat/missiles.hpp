// Throwing and firing.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns the launcher in the creature's pack that fires this missile, or null. The launcher need
// not be wielded.
[[nodiscard]] const Item* launcher_for(const Creature& creature, const Item& missile);

// Returns the most damaging of the creature's items that are made to be thrown or fired, or null.
[[nodiscard]] const Item* best_missile(const Creature& creature);

// The missile flies past allies, unless it is a potion that is known to be helpful.
void throw_missile(const RuleContext& context, Creature& thrower, Item missile,
                   Direction direction);

}  // namespace warren::game
