// Debian's NetHack and Crawl, played as a public server runs them: a process on a pty for each
// player.
#pragma once

#include <cstdint>
#include <optional>

#include "bench/cost.hpp"

namespace warren {

enum class OtherGame : std::uint8_t { nethack, crawl };

// A walker on the first level presses so many keys in each game, one at a time. Only those that
// raise the turn counter are charged for. Nothing if the game is not installed.
[[nodiscard]] std::optional<Cost> cost_of(OtherGame peer, int players, int keys_each);

}  // namespace warren
