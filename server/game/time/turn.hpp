// A new turn, for the heroes and monsters of one clock only.
#pragma once

#include "game/events.hpp"
#include "game/time/clocks.hpp"

namespace warren {

void start_turn(World& world, const Clock& clock, Events& events);

// A hero's own part of a turn: their grant, their turn number and their timers.
void start_hero_turn(const Level& level, Creature& hero, Rng& rng, Events& events);

}  // namespace warren
