// Connects the separate areas of a level, and adds walls to layouts that were dug without them.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Digs shortest tunnels of the terrain `tunnel` (corridor or floor), until every area can be
// reached without using a secret door or crossing a template room.
void connect_all_areas(Level& level, Terrain tunnel);

void add_walls(Level& level);

// Like add_walls(), but only around one square, whose light the new walls share.
void add_walls_around(Level& level, Point centre);

}  // namespace warren::game
