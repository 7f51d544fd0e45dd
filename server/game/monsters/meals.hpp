// What monsters eat, and what a meal does for them.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Off the floor. A pet leaves a hero's rations alone unless it is hungry.
[[nodiscard]] bool would_eat(const Creature& monster, const Item& item);

// The item is in no pack or pile. The monster does not move until it has finished.
void start_meal(const RuleContext& context, Creature& monster, const Item& food);

// A pet catches whatever food a hero throws, and so does a domestic animal, which it tames.
[[nodiscard]] bool takes_thrown_food(const Creature& thrower, const Creature& monster,
                                     const Item& item);
void catch_food(const RuleContext& context, const Creature& thrower, Creature& monster,
                const Item& food);

}  // namespace warren::game
