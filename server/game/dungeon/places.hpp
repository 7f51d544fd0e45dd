// Tells a hero of the shop, temple or other special room that they have entered.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

void announce_special_room(const RuleContext& context, const Creature& hero);

// Tells a hero who has come from `from` the words of any set piece that they have entered.
void announce_set_piece(const RuleContext& context, const Creature& hero, Point from);

// Tells a hero the name and the rule of their level's region, if it has one.
void announce_region(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
