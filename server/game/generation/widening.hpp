// Gives a party room to fight side by side.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Makes corridors and the passages of mazes two squares wide, wherever that opens no way into a
// room, a set piece or a secret. It draws no random numbers, so a seed's rooms stay the same.
void widen_passages(Level& level);

}  // namespace warren::game
