// A hero's own part of a new turn.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Their grant, their turn number, and all that time does to them. None of it can take a hero off
// the level.
void start_hero_turn(const RuleContext& context, Creature& hero);

}  // namespace warren::game
