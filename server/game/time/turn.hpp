// Starts a new turn for the heroes and monsters of one clock only.
#pragma once

#include "game/events/rule_context.hpp"
#include "game/primitives/clocks.hpp"

namespace warren::game {

void start_turn(World& world, const Clock& clock, Events& events);

// Ages by one turn each corpse on the floor whose nearest hero is on this clock.
void age_piles(const RuleContext& context, const Clock& clock);

}  // namespace warren::game
