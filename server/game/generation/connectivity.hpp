// Makes any level one piece, and gives walls to those that were dug without.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Digs the shortest tunnels, of corridor or of floor, until all can be walked to with no secret
// door and without going through a drawn room.
void connect_all_areas(Level& level, Terrain tunnel);

void add_walls(Level& level);

}  // namespace warren::game
