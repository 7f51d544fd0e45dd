// What water, lava and dry land do to a monster that does not belong there.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren {

// Whether it has died of it or been moved, which ends its action.
bool suffer_the_ground(const Stage& stage, Creature& monster);

}  // namespace warren
