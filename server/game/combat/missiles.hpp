// Throwing and firing.
#pragma once

#include "game/combat/melee.hpp"
#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns the launcher in the creature's pack that fires this missile, or null. The launcher need
// not be wielded.
[[nodiscard]] const Item* launcher_for(const Creature& creature, const Item& missile);

// Returns the most damaging of the creature's items that are made to be thrown or fired, or null.
// One that has been dipped in a potion comes first.
[[nodiscard]] const Item* best_missile(const Creature& creature);

[[nodiscard]] Dice missile_damage(const Creature& thrower, const Item& missile);
[[nodiscard]] int missile_range(const Creature& thrower, const Item& missile);

// Resolves one missile's attack, without moving or using up the missile. Returns true if it hit.
bool strike_with_missile(const RuleContext& context, Creature& thrower, Creature& target,
                         const Item& missile, AttackStyle style = {});

// The missile flies past allies, unless it is a potion that is known to be helpful.
void throw_missile(const RuleContext& context, Creature& thrower, Item missile, const Aim& aim);

}  // namespace warren::game
