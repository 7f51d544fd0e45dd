// A monster's alignment, and whether that makes it peaceful towards the party.
#pragma once

#include "game/state/creature.hpp"

namespace warren::game {

// Nothing for an unaligned monster. A minion has its god's alignment.
[[nodiscard]] std::optional<int> alignment_of(const Creature& monster);

[[nodiscard]] bool is_coaligned(int alignment, const Creature& hero);

// When it first meets a hero, by whose alignment and virtue it goes.
void set_initial_attitude(Creature& monster, const Creature& hero, Rng& rng);

[[nodiscard]] Alignment random_god(Rng& rng);

// Of any god, and one time in three a renegade.
void assign_god(Creature& monster, Rng& rng);

}  // namespace warren::game
