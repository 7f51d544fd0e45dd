// Fills a level that has been dug: stairs, fountains, traps, treasure and monsters.
#pragma once

#include "game/generation/room_templates.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Adds everything that a level holds for a party of one.
void populate_level(World& world, Level& level, Rng& rng);

// Adds the traps, items and monsters that a room's template calls for.
void populate_room(World& world, Level& level, const PlacedRoom& placed, Rng& rng);

// Adds more monsters and loot, for one more hero.
void populate_for_extra_hero(World& world, Level& level, Rng& rng);

}  // namespace warren::game
