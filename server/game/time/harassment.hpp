// What a slain nemesis does to the party on its way back up.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Call once for each turn of a hero. Only the turns of the relic's bearer count, or those of the
// nemesis's slayer if no hero has the relic.
void tick_harassment(const RuleContext& context, Creature& hero);

}  // namespace warren::game
