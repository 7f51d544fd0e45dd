// What paying would do, for a player to see beforehand.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// The hero is on the map.
[[nodiscard]] Payment payment_due(const World& world, const Creature& hero);

}  // namespace warren::game
