// Hand-to-hand combat: one routine, whoever attacks whom.
#pragma once

#include "game/events.hpp"
#include "game/state/world.hpp"

namespace warren {

// One round: each of the attacker's attacks in order, until the target is dead or sent away.
void melee(World& world, Level& level, Creature& attacker, Creature& target, Events& events);

}  // namespace warren
