// One action of a monster.
#pragma once

#include "game/events.hpp"
#include "game/time/clocks.hpp"

namespace warren {

void monster_acts(World& world, const Clock& clock, CreatureId id, Events& events);

}  // namespace warren
