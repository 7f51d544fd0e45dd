// The entry point of the monster AI: chooses and carries out one action of a monster.
#pragma once

#include "game/events/events.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

void run_monster_action(World& world, const Clock& clock, CreatureId id, Events& events);

}  // namespace warren::game
