// The words for how a hero's game ended, and for the best of what they did.
#pragma once

#include <string>
#include <vector>

#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] std::string cause_of(const World& world, const Creature& hero, EndingKind kind);
// Returns at most `max_moments` phrases, the most notable first.
[[nodiscard]] std::vector<std::string> best_moments_of(const Deeds& deeds);

}  // namespace warren::game
