// The effects of a creature's gear on its armour, strength and attacks, and the weight of its pack.
#pragma once

#include <vector>

#include "game/primitives/movement_points.hpp"
#include "game/state/creature.hpp"

namespace warren::game {

// Returns the first item in use in a slot, or null if there is none.
[[nodiscard]] const Item* in_use(const Creature& creature, Slot slot);
[[nodiscard]] Item* in_use(Creature& creature, Slot slot);

// Returns the sum of the enchantments of the creature's working items that improve `what`.
[[nodiscard]] int enchantment_bonus(const Creature& creature, Improves what);

// Returns armour class with gear and protection counted. Lower is better.
[[nodiscard]] int armour_class(const Creature& creature);
[[nodiscard]] Strength strength_of(const Creature& creature);

// Returns the attacks of a hero's wielded weapon, or else the creature's own.
[[nodiscard]] const std::vector<Attack>& attacks_of(const Creature& creature);

// Returns the weight of one item of a stack.
[[nodiscard]] int weight_of(const Item& item);
[[nodiscard]] int burden_of(const Creature& creature);
[[nodiscard]] int capacity_of(const Creature& creature);
// Returns how encumbered the creature would be if it carried `extra_weight` more than it does.
[[nodiscard]] Encumbrance encumbrance_of(const Creature& creature, int extra_weight = 0);

// Returns a carried weapon that can dig, such as a pick. Null if the creature has none.
[[nodiscard]] const Item* digging_tool_of(const Creature& creature);

}  // namespace warren::game
