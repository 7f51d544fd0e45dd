// Which monster is holding a hero, or has swallowed one.
#pragma once

#include <optional>

#include "game/state/level.hpp"

namespace warren::game {

[[nodiscard]] bool is_holding(const Creature& monster, const Creature& hero);

// Each is null if there is none. A swallower is a holder too.
[[nodiscard]] const Creature* holder_of(const Level& level, const Creature& hero);

[[nodiscard]] const Creature* swallower_of(const Level& level, const Creature& hero);

}  // namespace warren::game
