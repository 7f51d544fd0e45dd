// Prayer: a last resort that is certain to work, unless the hero has prayed too recently or has
// negative virtue.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// The number of turns before a new hero's first prayer is heard.
inline constexpr int first_prayer_timeout = 100;

// True if a prayer would be heard now.
[[nodiscard]] bool may_pray(const Creature& hero);
// A hero of very low virtue is sent an avenger. A hero of high virtue who needs no help, and is at
// their own god's altar, is sent a guardian.
void pray(const RuleContext& context, Creature& hero);

// Counts the prayer timeout down by one turn, and tells the hero when it runs out.
void tick_prayer_timeout(const RuleContext& context, Creature& hero);

}  // namespace warren::game
