// How monsters heal with time.
#pragma once

#include "game/state/creature.hpp"

namespace warren::game {

// Returns how many turns a monster takes to regain a hit point.
[[nodiscard]] int turns_per_hit_point(const Creature& monster);

void heal_monster(Creature& monster, int points);

// Heals a monster for turns that it has missed. It then counts as having had them.
void heal_for_missed_turns(Creature& monster, int turns);

// Records that a monster has had some turns, for heal_for_turns_away().
void count_monster_turns(Creature& monster, int turns);

// Heals a monster for the turns that a hero has had since they last fought, and that it has not.
// Otherwise a friend who holds the monster's clock still would let the hero rest for free.
void heal_for_turns_away(Creature& monster, const Creature& hero);

}  // namespace warren::game
