// Finding, adding and removing the stacks in a creature's pack.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr std::size_t pack_letters = 26;

// Returns the stack with this letter, or null if there is none.
[[nodiscard]] const Item* find_item(const Creature& creature, char letter);
// Returns the stack with this letter, which must exist.
Item& item_at(Creature& creature, char letter);

[[nodiscard]] bool can_stack(const Item& a, const Item& b);
[[nodiscard]] bool has_room_for(const Creature& creature, const Item& item);

// Adds an item to an equal stack, or else gives it a letter of its own, and returns the stack. The
// pack must have room.
Item& add_to_pack(Creature& creature, Item item);

// Removes and returns `count` items of a stack, or the whole stack if `count` is 0. A part that is
// split off gets a new id.
[[nodiscard]] Item take_from_pack(World& world, Creature& creature, char letter, int count = 0);

// Records that an item, which is now in no pack or pile, has ceased to exist.
void use_up(const RuleContext& context, const Item& item);

[[nodiscard]] bool has_relic(const World& world, const Creature& creature);

}  // namespace warren::game
