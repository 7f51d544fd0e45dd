// What a monster carries, and which of its items it prefers to use.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Gives a new monster its species' kit and any random loot. It starts with its armour on, but with
// no weapon wielded.
void give_starting_gear(World& world, Creature& monster, Rng& rng);

[[nodiscard]] bool wants_to_pick_up(const World& world, const Creature& monster, const Item& item);

// better_weapon() and better_armour() return the best item in the pack that the monster could
// change to, or null if none is better than what it is using.
[[nodiscard]] const Item* better_weapon(const Creature& monster);
[[nodiscard]] const Item* better_armour(const Creature& monster);

// False if a cursed item is stuck in the slot.
[[nodiscard]] bool can_change(const Creature& monster, Slot slot);

// Puts an item in use, in place of whatever is in its slot.
void equip_item(Creature& monster, Item& item);

// Stops using the gear that a monster's new shape cannot use. The items stay in its pack.
void unequip_unusable_gear(Creature& monster);

}  // namespace warren::game
