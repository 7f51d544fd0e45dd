// Monsters that are made out of others: the revived and the cloned.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// The first corpse on a square, if there is room for it to stand.
void revive_corpse(const RuleContext& context, Point square);
// One turn's chance for a corpse there that rises by itself.
void tick_corpse_revival(const RuleContext& context, Point square);

// The same in every way, but with no belongings. It is on no level yet.
[[nodiscard]] Creature copy_of(World& world, const Creature& parent);
// One beside it, with half of its hit points. Null if it has only 1, or there is no room.
Creature* clone(const RuleContext& context, Creature& parent);

}  // namespace warren::game
