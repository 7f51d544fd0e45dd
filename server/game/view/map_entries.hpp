// The part of a view that shows the map: its terrain, the legends, and what the level is part of.
#pragma once

#include "core/view.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Fills in View::map and the two legends. `sight` is what the party sees now.
void show_map(View& view, const World& world, const Creature& hero, const Sight& sight);

// Fills in the quest, the region and the boss.
void show_setting(Status& status, const World& world, const Level& level);

}  // namespace warren::game
