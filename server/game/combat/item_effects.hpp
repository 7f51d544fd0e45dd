// What using an item does, and what the party learns from it.
#pragma once

#include <string>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns the item's effects. A blessed or cursed item has special ones if its kind defines any.
[[nodiscard]] const Effects& effects_of(const Item& item);

// True if the party knows that the item has only helpful effects. Such an item can hit an ally.
[[nodiscard]] bool is_known_helpful(const World& world, const Item& item);

// Returns the argument that the player must give to use the item. An unknown item asks only for
// what its family usually needs.
[[nodiscard]] UseArgument argument_needed_for(const World& world, const Item& item);

// Returns the area that the item's effects would reach, as far as the party knows.
[[nodiscard]] Targeting targeting_of(const World& world, const Item& item);

// Both functions apply an item's effects. The party learns the item's kind if the user notices
// anything happen. With no aim, an item is aimed at its user.
void apply_item(const RuleContext& context, Creature& user, const Item& item,
                const std::optional<Aim>& aim = {}, const std::string& choice = {});
void splash_potion(const RuleContext& context, Creature& thrower, Creature& target,
                   const Item& potion);

}  // namespace warren::game
