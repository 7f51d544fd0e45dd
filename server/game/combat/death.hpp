// What a mortal wound leads to.
#pragma once

#include "game/combat/damage.hpp"

namespace warren {

// Unless an amulet or a vampire's nature cheats it.
void meet_death(const Stage& stage, const Blame& blame, Creature& victim);

// Nothing cheats this.
void slay_hero(const Stage& stage, const Blame& blame, Creature& hero);

// What killing a monster is worth, as the so-manieth of its species. The revived and the cloned are
// worth less and less, so that they cannot be farmed.
[[nodiscard]] int experience_for(const Creature& monster, int kills);

}  // namespace warren
