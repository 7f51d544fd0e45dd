// Puts events into words for one hero, leaving out whatever they could not know.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/events/events.hpp"

namespace warren::game {

[[nodiscard]] std::vector<std::string> narrate(std::span<const Event> events, const Creature& hero);

[[nodiscard]] std::vector<Flight> flights_seen(std::span<const Event> events, const Creature& hero);

}  // namespace warren::game
