// Every way of harming a creature goes through here.
#pragma once

#include "game/events.hpp"

namespace warren {

// A monster that dies stays in the chain until a pass ends. A hero that dies is flagged to leave.
void wound(Level& level, const Creature& attacker, Creature& victim, int damage, Rng& rng,
           Events& events);

// Helplessness is never extended while it lasts.
void make_helpless(const Level& level, Creature& victim, int turns, Events& events);

}  // namespace warren
