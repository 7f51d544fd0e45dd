// Tells a hero of the shop, temple or other special room that they have entered.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

void announce_special_room(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
