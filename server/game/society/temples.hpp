// Priests, and what a donation buys.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Makes a monster the priest of the level's altar.
void assign_altar(const Level& level, Creature& priest);

// Returns the smallest donation that buys protection.
[[nodiscard]] int donation_asked_of(const Creature& hero);
void donate(const RuleContext& context, Creature& priest, Creature& hero, int gold);

}  // namespace warren::game
