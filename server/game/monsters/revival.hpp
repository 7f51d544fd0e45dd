// Monsters that are made out of others: the revived and the cloned.
#pragma once

#include "game/events/rule_context.hpp"

namespace warren::game {

// Revives the first corpse on a square that can be revived, if the square is free.
void revive_corpse(const RuleContext& context, Point square);
// Gives each corpse on a square that can rise by itself one turn's chance to do so.
void tick_corpse_revival(const RuleContext& context, Point square);

// Returns a copy of a monster with a new id, and with no belongings, disguise, grip, office or
// leash. The copy is on no level yet.
[[nodiscard]] Creature copy_monster(World& world, const Creature& parent);
// Puts a copy beside a monster, and gives it half of the monster's hit points. Returns the copy, or
// null if the monster has only 1 hit point or there is no room.
Creature* clone(const RuleContext& context, Creature& parent);

}  // namespace warren::game
