// Debian's NetHack and Crawl, played as a public server runs them: a process on a pty for each
// player.
#pragma once

#include <cstdint>
#include <optional>

#include "bench/cost.hpp"

namespace warren {

enum class OtherGame : std::uint8_t { nethack, crawl };

// Starts `players` games, and presses `keys_each` keys in each, one at a time, to walk about the
// first level. Only keys that raise the turn counter count towards the cost. Returns nothing if the
// game is not installed.
[[nodiscard]] std::optional<Cost> cost_of(OtherGame which, int players, int keys_each);

}  // namespace warren
