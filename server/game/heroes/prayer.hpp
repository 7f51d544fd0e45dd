// Prayer: a last resort that works for certain, if the hero has not prayed too lately.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Until a new hero's first prayer is heard.
inline constexpr int first_prayer_timeout = 100;

// Whether one would be heard.
[[nodiscard]] bool may_pray(const Creature& hero);
// The wicked are answered with an avenger, and the devout at their own altar with a guardian.
void pray(const RuleContext& context, Creature& hero);

// One turn of it. The hero is told when it has run out.
void tick_prayer_timeout(const RuleContext& context, Creature& hero);

}  // namespace warren::game
