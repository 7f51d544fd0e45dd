// What happens to a hero at the start of each turn.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Grants the hero's movement points, advances their turn number, and applies everything that time
// does to them. Nothing here can take the hero off the level.
void start_hero_turn(const RuleContext& context, Creature& hero);

}  // namespace warren::game
