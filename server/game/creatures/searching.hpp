// Finding secret doors, traps and monsters in hiding.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Each secret on the squares around is found one time in three.
void search(const RuleContext& context, const Creature& hero);

// If the square hides a door, it no longer does, and the party knows.
void reveal_door(Level& level, Point square);

}  // namespace warren::game
