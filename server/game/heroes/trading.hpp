// Works out what the Pay action would do, so that the player can see it beforehand.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// The hero must be on the map.
[[nodiscard]] Payment payment_due(const World& world, const Creature& hero);

}  // namespace warren::game
