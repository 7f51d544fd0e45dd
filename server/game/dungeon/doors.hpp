// Opening, forcing and closing doors.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] bool is_locked(const Level& level, Point square);

// Tries to open a door. A creature that picks locks always succeeds. Any other discovers a lock on
// its first try, and after that tries to force the door, which is noisy.
void try_door(const RuleContext& context, Creature& creature, Point square);

void close_door(const RuleContext& context, const Creature& creature, Point square);

}  // namespace warren::game
