// The traits that a hero has from standing near friends. Each role counts once, and the hero's own
// not at all, so a mixed party is the strongest.
#pragma once

#include <vector>

#include "game/state/level.hpp"

namespace warren::game {

inline constexpr int gift_range = 6;

// Returns the other heroes whose gifts reach a hero, one for each role.
[[nodiscard]] std::vector<const Creature*> gift_givers(const Level& level, const Creature& hero);

}  // namespace warren::game
