// Opening, forcing and closing doors.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

[[nodiscard]] bool is_locked(const Level& level, Point square);

// A lock is found out by the first try. The next picks it, or throws a noisy shoulder at it.
void try_door(const RuleContext& context, Creature& creature, Point square);

void close_door(const RuleContext& context, const Creature& creature, Point square);

}  // namespace warren::game
