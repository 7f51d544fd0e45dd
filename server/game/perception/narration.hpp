// Puts events into words for one hero, leaving out whatever they could not know.
#pragma once

#include <string>
#include <vector>

#include "game/commands.hpp"
#include "game/events.hpp"

namespace warren {

[[nodiscard]] std::vector<std::string> narrate(const Events& events, const Creature& hero);

[[nodiscard]] std::string describe(Refusal refusal);
// Why commands that were typed ahead are dropped.
[[nodiscard]] std::string describe(Alarm alarm);

// "a bat", "an orc".
[[nodiscard]] std::string with_article(const std::string& name);

}  // namespace warren
