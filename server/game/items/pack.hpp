// Stacks, and their way into and out of a pack.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

inline constexpr std::size_t pack_letters = 26;

// Null if there is none.
[[nodiscard]] const Item* find_item(const Creature& creature, char letter);
// For a letter that has been checked.
Item& item_at(Creature& creature, char letter);

[[nodiscard]] bool can_stack(const Item& a, const Item& b);
[[nodiscard]] bool has_room_for(const Creature& creature, const Item& item);

// Joins a stack or takes a letter, and returns the stack. There must be room.
Item& add_to_pack(Creature& creature, Item item);

// So many of a stack, or for 0 all of it. A part that is split off gets an id of its own.
[[nodiscard]] Item take_from_pack(World& world, Creature& creature, char letter, int count = 0);

// Records that an item, which is now in no pack or pile, has ceased to exist.
void use_up(const RuleContext& context, const Item& item);

[[nodiscard]] bool has_relic(const World& world, const Creature& creature);

}  // namespace warren::game
