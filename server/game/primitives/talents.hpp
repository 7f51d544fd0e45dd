// The choices of talent that a hero is owed. Nothing about them is stored: a choice is owed for
// each level that the hero has reached and picked nothing for. So a hero who is older than the
// talents, or who joins at a high level, is owed them all.
#pragma once

#include <vector>

#include "game/state/creature.hpp"

namespace warren::game {

// Returns the experience levels whose choices the hero has yet to make, lowest first.
[[nodiscard]] std::vector<int> levels_with_a_choice(const Creature& hero);

// Returns the talent with this key if one of the hero's choices offers it, or else null.
[[nodiscard]] const Talent* find_offer(const Creature& hero, std::string_view key);

}  // namespace warren::game
