// A monster's alignment, and whether that makes it peaceful towards the party.
#pragma once

#include "game/state/creature.hpp"

namespace warren::game {

// Returns nothing for an unaligned monster. A minion has its god's alignment.
[[nodiscard]] std::optional<int> alignment_of(const Creature& monster);

[[nodiscard]] bool is_coaligned(int alignment, const Creature& hero);

// Decides whether a monster is peaceful, from the alignment and virtue of the first hero it meets.
void set_initial_attitude(Creature& monster, const Creature& hero, Rng& rng);

[[nodiscard]] Alignment random_god(Rng& rng);

// Makes a monster serve a random god. One time in three it is a renegade.
void assign_god(Creature& monster, Rng& rng);

}  // namespace warren::game
