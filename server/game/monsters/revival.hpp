// Monsters that are made out of others: the revived and the cloned.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren {

// The first corpse on a square, if there is room for it to stand.
void raise_the_dead(const Stage& stage, Point square);
// One turn's chance for a corpse there that rises by itself.
void let_the_dead_rise(const Stage& stage, Point square);

// The same in every way, but with no belongings. It is on no level yet.
[[nodiscard]] Creature copy_of(World& world, const Creature& parent);
// One beside it, with half of its hit points. Null if it has only 1, or there is no room.
Creature* clone(const Stage& stage, Creature& parent);

}  // namespace warren
