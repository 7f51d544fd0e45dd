// Counts down the turns until abilities can be used again.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

void reduce_cooldowns(Creature& creature, int turns);

// A turn counts only if the hero is in a fight, or is on a square that is not in their trail. So
// neither resting nor pacing up and down gets an ability back. Call before the trail is extended.
void tick_hero_cooldowns(const Level& level, Creature& hero);

}  // namespace warren::game
