// Fills a drawn room with the traps, items, monsters and circuits that its map calls for.
#pragma once

#include "game/generation/room_templates.hpp"
#include "game/state/world.hpp"

namespace warren::game {

void populate_room(World& world, Level& level, const PlacedRoom& placed, Rng& rng);

}  // namespace warren::game
