// The parts of a view that list items, as far as the party knows them.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] ItemList pack_of(const World& world, const Creature& hero);
[[nodiscard]] ItemList floor_under(const World& world, const Creature& hero);

}  // namespace warren::game
