// A watcher's keys, which are the same for a live game, a recording and the web page.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "config/keys.hpp"

namespace warren::client {

enum class WatchControl : std::uint8_t {
  pause,
  step_back,
  step_forward,
  slower,
  faster,
  jump_back,
  jump_forward,
  previous_level,
  next_level,
  go_to_turn,
  milestones,
  start,
  now,
  summary,
  next_hero,
  next_game,
  best_game,
  leave,
};

inline constexpr int turns_per_jump = 100;

struct WatchControlEntry {
  WatchControl control = WatchControl::pause;
  std::string_view keys;  // Separated by spaces.
  std::string_view help;
};

[[nodiscard]] std::span<const WatchControlEntry> all_controls();
[[nodiscard]] std::optional<WatchControl> control_of(const Keystroke& key);

}  // namespace warren::client
