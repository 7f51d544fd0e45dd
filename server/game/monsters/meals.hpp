// What monsters eat, and what a meal does for them.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Whether a monster would eat an item off the floor. A pet leaves a hero's rations alone unless it
// is hungry.
[[nodiscard]] bool would_eat(const Creature& monster, const Item& item);

// The monster eats `food`, which must already be out of its pack or pile. The monster does not move
// until it has finished.
void start_meal(const RuleContext& context, Creature& monster, const Item& food);

// Whether a monster catches food that is thrown at it. A pet catches any wholesome food from a
// hero, and so does a domestic animal, which catch_food() then tames.
[[nodiscard]] bool takes_thrown_food(const Creature& thrower, const Creature& monster,
                                     const Item& item);
void catch_food(const RuleContext& context, const Creature& thrower, Creature& monster,
                const Item& food);

}  // namespace warren::game
