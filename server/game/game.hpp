// The entry point of the rules: commands go in, and events come out.
#pragma once

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Returns why the command is refused, or nothing if it may be executed.
[[nodiscard]] CheckResult check(const World& world, const Command& command);

// Applies a command that has passed check(), then runs time until every clock is waiting for a hero
// to move. Returns the events that resulted.
Events execute(World& world, const Command& command);

}  // namespace warren::game
