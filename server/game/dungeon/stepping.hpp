// A step to a neighbouring square, the same for heroes and monsters.
#pragma once

#include "game/state/level.hpp"

namespace warren {

// Opens a closed door there, or else moves there and springs whatever lies in wait.
void step_to(Level& level, Creature& creature, Point square);

}  // namespace warren
