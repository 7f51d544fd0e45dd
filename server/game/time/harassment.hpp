// What a slain nemesis does to the party on its way back up.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// One turn of a hero. It counts only for the bearer of the relic, or failing one for the slayer.
void tick_harassment(const RuleContext& context, Creature& hero);

}  // namespace warren::game
