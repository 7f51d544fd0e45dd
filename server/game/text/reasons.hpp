// Explains to the player why a command was refused or dropped.
#pragma once

#include <string>

#include "game/events/events.hpp"
#include "game/state/commands.hpp"

namespace warren::game {

[[nodiscard]] std::string describe(Refusal refusal);
// Returns the reason to give when an alarm drops commands that were typed ahead.
[[nodiscard]] std::string describe(Alarm alarm);

}  // namespace warren::game
