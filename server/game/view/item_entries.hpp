// Describes an item for a view, with everything that the party knows of it and nothing else.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] ItemEntry entry_for(const World& world, const Creature& hero, const Item& item);

// Describes the item as if it were identified. Used at the end of the game, when no secret matters.
[[nodiscard]] ItemEntry revealed_entry_for(const World& world, const Creature& hero,
                                           const Item& item);

}  // namespace warren::game
