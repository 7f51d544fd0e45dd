// Keeps a world's state from growing with every hero who has ever died in it.
#pragma once

#include <set>

#include "game/state/world.hpp"

namespace warren::game {

// Removes each dead hero who is not in `needed` and to whom nothing else in the world refers.
// World::forgotten_heroes counts the heroes removed.
void forget_dead_heroes(World& world, std::set<CreatureId> needed);

}  // namespace warren::game
