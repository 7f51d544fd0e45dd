// Sends the minions of the three gods to punish or help a hero.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Spawns a minion beside the hero, hostile to that hero and to no other.
void send_avenger(const RuleContext& context, const Creature& hero, Alignment god);
// Spawns a minion beside the hero as their pet. Returns false if none could be spawned.
bool send_guardian(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
