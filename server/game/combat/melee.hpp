// Hand-to-hand combat: one routine, whoever attacks whom.
#pragma once

#include "game/events/rule_context.hpp"
#include "game/primitives/strength.hpp"

namespace warren::game {

// An attack with this bonus to hit cannot miss, even a displaced monster.
inline constexpr int sure_hit_bonus = 50;

// How an ability changes an attack.
struct AttackStyle {
  int damage_percent = 100;
  int accuracy = 0;
  bool is_ability = false;
};

// Plays one round: each of the attacker's attacks in order, until the target is dead or sent away.
// Returns true if any attack hit.
bool melee(const RuleContext& context, Creature& attacker, Creature& target,
           AttackStyle style = {});

// Plays a round between two monsters. If the second is hit, it may spend an action of its own on
// a round in return.
void melee_with_counterattack(const RuleContext& context, Creature& first, Creature& second);

// One attack, in melee or by a missile.
struct Blow {
  Attack attack;
  Bonus bonus;
  std::optional<std::string> missile;  // The missile's name. A melee attack has none.
  std::vector<Attack> weapon;          // Attacks added by a monster's wielded weapon.
  int damage_percent = 100;
};

// Resolves one blow. Returns true if it hit.
bool strike(const RuleContext& context, Creature& attacker, Creature& target, const Blow& blow);

// Returns `bonus` plus the weapon's enchantment, and more for a blessed weapon against the undead.
[[nodiscard]] Bonus with_weapon(Bonus bonus, const Item& weapon, const Creature& target);

}  // namespace warren::game
