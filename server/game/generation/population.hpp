// Fills a level that has been dug: stairs, fountains, traps, treasure and monsters.
#pragma once

#include "game/generation/room_templates.hpp"
#include "game/state/world.hpp"

namespace warren {

// All that one hero alone finds.
void stock(World& world, Level& level, Rng& rng);

// What the drawing calls for.
void furnish(World& world, Level& level, const PlacedRoom& placed, Rng& rng);

// More monsters and more loot, for one more hero.
void stock_for_a_companion(World& world, Level& level, Rng& rng);

}  // namespace warren
