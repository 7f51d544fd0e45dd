// Keeps a world's state from growing with every hero who has ever died in it.
#pragma once

#include <set>

#include "game/state/world.hpp"

namespace warren::game {

// Removes each dead hero who is not among those `needed`, and to whom nothing else in the world
// refers. Only their number is kept.
void forget_dead_heroes(World& world, std::set<CreatureId> needed);

}  // namespace warren::game
