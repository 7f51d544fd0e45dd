// An item as a view lists it: everything that the party knows of it, and nothing else.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] ItemEntry entry_for(const World& world, const Item& item);

// For the end of the game, when there is no secret left to keep.
[[nodiscard]] ItemEntry revealed_entry_for(const World& world, const Item& item);

}  // namespace warren::game
