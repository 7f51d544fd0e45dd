// Carries out an ability: finds whom it reaches, and applies its attack and effects to them. Items,
// monsters' powers and heroes' abilities all come through here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// One use of an ability.
struct AbilityUse {
  const Ability& ability;
  Creature& user;
  std::optional<Aim> aim;  // If empty, a shape that needs aiming reaches only the user.
  // The creature aimed at, if the caller knows it. It may have died, as it has for a kill.
  Creature* target = nullptr;

  // For the use of an item.
  const ItemKind* item = nullptr;
  Blessing blessing = Blessing::plain;
  std::string choice;
};

// Emits no event for the use itself, and takes no cost: the caller does both.
void deliver(const RuleContext& context, const AbilityUse& use);

// Applies the ability to one creature, whatever its shape, as when a potion splashes it.
void land_on(const RuleContext& context, const AbilityUse& use, Creature& met);

// Announces, pays for and delivers one of the user's own abilities, as their talents change it.
void perform_ability(const RuleContext& context, const AbilityUse& use);

}  // namespace warren::game
