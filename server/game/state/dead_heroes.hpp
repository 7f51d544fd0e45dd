// What a world keeps of its dead heroes. Its state must not grow with every hero who has ever died.
#pragma once

#include <set>

#include "game/state/world.hpp"

namespace warren::game {

// Records that a hero gave up, was expelled or missed a win, and was not killed.
void record_retirement(HeroPart& hero, EndingKind how);
// Returns how a dead hero ended.
[[nodiscard]] EndingKind how_hero_died(const HeroPart& hero);

// Removes each dead hero who is not in `needed` and to whom nothing else in the world refers.
// World::forgotten_heroes counts those of them who took part.
void forget_dead_heroes(World& world, std::set<CreatureId> needed);

}  // namespace warren::game
