// Why a command did not count, in words for the player.
#pragma once

#include <string>

#include "game/events/events.hpp"
#include "game/state/commands.hpp"

namespace warren::game {

[[nodiscard]] std::string describe(Refusal refusal);
// Why commands that were typed ahead are dropped.
[[nodiscard]] std::string describe(Alarm alarm);

}  // namespace warren::game
