// What the party knows about items. Whatever one hero finds out, all know.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Null for a kind that everybody knows from the start.
[[nodiscard]] const Discovery* discovery_of(const World& world, const ItemKind& kind);

[[nodiscard]] bool is_known(const World& world, const ItemKind& kind);

[[nodiscard]] bool is_fully_known(const World& world, const Item& item);

void mark_tried(World& world, const ItemKind& kind);

// Its kind and all about it become known, and nothing is said.
void identify(World& world, Item& item);

}  // namespace warren::game
