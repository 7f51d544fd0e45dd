// A turn of a level's hazards, terrain and circuits.
#pragma once

#include "game/events/rule_context.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

// Hazards harm this clock's creatures, and then those that this clock paces spread or end. A hero
// may die or be flagged to leave here.
void tick_surroundings(World& world, const Clock& clock, Events& events);

}  // namespace warren::game
