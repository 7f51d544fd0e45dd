// What a mortal wound leads to.
#pragma once

#include "game/combat/damage.hpp"

namespace warren::game {

// Unless an amulet or a vampire's nature cheats it.
void handle_fatal_wound(const RuleContext& context, const DamageSource& blame, Creature& victim);

// Nothing cheats this.
void kill_hero(const RuleContext& context, const DamageSource& blame, Creature& hero);

// What killing a monster is worth, as the so-manieth of its species. The revived and the cloned are
// worth less and less, so that they cannot be farmed.
[[nodiscard]] int experience_for(const Creature& monster, int kills);

}  // namespace warren::game
