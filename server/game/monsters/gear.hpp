// What a monster carries, and which of it it would rather use.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Its kit and any loot. It is born with its armour on, and its weapon yet to be drawn.
void give_starting_gear(World& world, Creature& monster, Rng& rng);

// Whether it would pick an item up.
[[nodiscard]] bool likes(const World& world, const Creature& monster, const Item& item);

// Each is null if it has none, or none better than what it is using.
[[nodiscard]] const Item* better_weapon(const Creature& monster);
[[nodiscard]] const Item* better_armour(const Creature& monster);

// Whether a curse leaves it free to put something else in a slot.
[[nodiscard]] bool can_change(const Creature& monster, Slot slot);

// In place of whatever is in its slot.
void equip_item(Creature& monster, Item& item);

// After a change of shape, it lets go of what the new one cannot use.
void unequip_unusable_gear(Creature& monster);

}  // namespace warren::game
