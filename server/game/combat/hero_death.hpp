// What becomes of a hero at 0 hit points: they go down, fall until they can come back, or end.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// With a standing friend on the level and a rescue left, the hero goes down. Otherwise, with a
// friend in play anywhere, they are fallen. With none, their game is over.
void strike_down_hero(const RuleContext& context, Died death, Creature& hero);

// Makes a hero fallen, and takes the party's toll. They keep all but the relic.
void make_fallen(const RuleContext& context, Creature& hero);

// Ends the game of a hero who has been killed, on the map or off it.
void end_hero(const RuleContext& context, Creature& hero);

// Ends the game of a hero who was not killed. No life-saving item applies, and their pets go too.
void retire_hero(const RuleContext& context, Creature& hero, EndingKind how);

}  // namespace warren::game
