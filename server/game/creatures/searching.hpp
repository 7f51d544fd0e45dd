// Finding secret doors, traps and monsters in hiding.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Searches the squares around a hero. Each secret there is found one time in three.
void search(const RuleContext& context, const Creature& hero);

// Turns a secret door, if the square has one, into a closed door that the party knows of.
void reveal_door(Level& level, Point square);

}  // namespace warren::game
