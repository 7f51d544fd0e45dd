// Fills a level that has been dug: stairs, fountains, traps, treasure and monsters.
#pragma once

#include "game/generation/room_templates.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// All that one hero alone finds.
void populate_level(World& world, Level& level, Rng& rng);

// What the drawing calls for.
void populate_room(World& world, Level& level, const PlacedRoom& placed, Rng& rng);

// More monsters and more loot, for one more hero.
void populate_for_extra_hero(World& world, Level& level, Rng& rng);

}  // namespace warren::game
