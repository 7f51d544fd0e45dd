// Digs a vault: four squares of gold, walled in and connected to nothing.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Digs a vault, and lays a teleporter trap that leads into it. Does nothing if the level has too
// little solid rock, or the content has no vault guard.
void dig_vault(World& world, Level& level, Rng& rng);

}  // namespace warren::game
