// Which monster is holding a hero, or has swallowed one.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

[[nodiscard]] bool is_holding(const Creature& monster, const Creature& hero);

// Returns the monster that is holding or has swallowed a hero, or null if there is none.
[[nodiscard]] const Creature* holder_of(const Level& level, const Creature& hero);

// Returns the monster that has swallowed a hero, or null if there is none.
[[nodiscard]] const Creature* swallower_of(const Level& level, const Creature& hero);

}  // namespace warren::game
