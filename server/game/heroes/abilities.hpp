// Whether a hero can use an ability. Using one and picking a talent are in heroes/handlers.hpp.
#pragma once

#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Returns why an ability cannot be used now, wherever it is aimed. `ability` must be as the hero's
// talents have changed it.
[[nodiscard]] CheckResult check_readiness(const Level& level, const Creature& hero,
                                          const Ability& ability);

}  // namespace warren::game
