// Throwing and firing.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// The launcher for an item in a creature's pack, or null. It need not be wielded.
[[nodiscard]] const Item* launcher_for(const Creature& creature, const Item& missile);

// What a creature would do most harm with, of the things that are made to be thrown. Null if none.
[[nodiscard]] const Item* best_missile(const Creature& creature);

// It flies past allies, unless it is a potion that is known to do them good.
void throw_missile(const RuleContext& context, Creature& thrower, Item missile,
                   Direction direction);

}  // namespace warren::game
