// The door to the rules: commands in, events out.
#pragma once

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

[[nodiscard]] CheckResult check(const World& world, const Command& command);

// Applies a command that passed the check, and runs time until every clock awaits a hero.
Events execute(World& world, const Command& command);

}  // namespace warren::game
