// What water, lava, chasms and dry land do to a monster that does not belong there.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Returns true if the monster died or was moved, which ends its action.
bool apply_terrain_hazard(const RuleContext& context, Creature& monster);

}  // namespace warren::game
