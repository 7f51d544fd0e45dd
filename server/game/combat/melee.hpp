// Hand-to-hand combat: one routine, whoever attacks whom.
#pragma once

#include "game/events/rule_context.hpp"
#include "game/primitives/strength.hpp"

namespace warren::game {

// One round: each of the attacker's attacks in order, until the target is dead or sent away.
// Whether any hit.
bool melee(const RuleContext& context, Creature& attacker, Creature& target);

// A round between two monsters. One that is hit may spend its own action on a round in return.
void melee_with_counterattack(const RuleContext& context, Creature& one, Creature& other);

// One attack, which a missile makes too.
struct Blow {
  Attack attack;
  Bonus bonus;
  std::string missile;         // Empty for a blow by hand.
  std::vector<Attack> weapon;  // What one in a monster's hand adds.
};

// Whether it hit.
bool strike(const RuleContext& context, Creature& attacker, Creature& target, const Blow& blow);

// What a weapon adds to a blow: its enchantment, and its blessing against the undead.
[[nodiscard]] Bonus with_weapon(Bonus bonus, const Item& weapon, const Creature& target);

}  // namespace warren::game
