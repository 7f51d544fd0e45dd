// What the party knows about items. Whatever one hero finds out, all know.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Returns what the party knows of a kind. Null for a kind that is known from the start.
[[nodiscard]] const Discovery* discovery_of(const World& world, const ItemKind& kind);

[[nodiscard]] bool is_known(const World& world, const ItemKind& kind);

[[nodiscard]] bool is_fully_known(const World& world, const Item& item);

void mark_tried(World& world, const ItemKind& kind);

// Makes the item's kind, enchantment, charges and blessing known. Emits no event.
void identify(World& world, Item& item);

}  // namespace warren::game
