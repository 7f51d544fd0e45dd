// What the things a creature carries do for it, and what they weigh.
#pragma once

#include <vector>

#include "game/primitives/movement_points.hpp"
#include "game/state/creature.hpp"

namespace warren::game {

// The first item in use in a slot, or null.
[[nodiscard]] const Item* in_use(const Creature& creature, Slot slot);
[[nodiscard]] Item* in_use(Creature& creature, Slot slot);

// The enchantments of everything at work that improves one thing.
[[nodiscard]] int enchantment_bonus(const Creature& creature, Improves what);

// Lower is better.
[[nodiscard]] int armour_class(const Creature& creature);
[[nodiscard]] Strength strength_of(const Creature& creature);

// The attacks of a hero's weapon replace their own.
[[nodiscard]] const std::vector<Attack>& attacks_of(const Creature& creature);

// Of one of a stack.
[[nodiscard]] int weight_of(const Item& item);
[[nodiscard]] int burden_of(const Creature& creature);
[[nodiscard]] int capacity_of(const Creature& creature);
// With so much more weight than it carries now.
[[nodiscard]] Encumbrance encumbrance_of(const Creature& creature, int extra = 0);

// A tool that is swung to dig. Null if it carries none.
[[nodiscard]] const Item* digging_tool_of(const Creature& creature);

}  // namespace warren::game
