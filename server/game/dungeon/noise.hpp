// Waking sleeping monsters, one at a time or by a noise.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

void wake(const RuleContext& context, Creature& monster);

// Wakes every monster within `radius` steps of `source`, even through walls.
void make_noise(const RuleContext& context, Point source, int radius);

}  // namespace warren::game
