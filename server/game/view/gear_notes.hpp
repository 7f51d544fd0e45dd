// The words that let a player choose between two pieces of gear at one look.
#pragma once

#include <string>

#include "game/state/world.hpp"

namespace warren::game {

// Returns twice a weapon's mean damage, the points of armour, or the enchantment of a ring.
[[nodiscard]] int rating_of(const Item& item);

// Each returns "" for an item of an unknown kind. view.proto has examples.
[[nodiscard]] std::string summary_of(const World& world, const Item& item);
[[nodiscard]] std::string comparison_of(const World& world, const Creature& hero, const Item& item);

}  // namespace warren::game
