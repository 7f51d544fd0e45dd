// What the things a creature has in use do for it.
#pragma once

#include <string>

#include "game/state/creature.hpp"

namespace warren {

// The weapon wielded or the armour worn, or null.
[[nodiscard]] const Item* in_use(const Creature& creature, Slot slot);

// Worn armour replaces the creature's own class. Lower is better.
[[nodiscard]] int armour_class(const Creature& creature);

// A wielded weapon's attacks replace the creature's own.
[[nodiscard]] const std::vector<Attack>& attacks_of(const Creature& creature);

// "+1 mace (wielded)".
[[nodiscard]] std::string describe(const Item& item);

}  // namespace warren
