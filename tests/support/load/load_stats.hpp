// What a LoadGenerator has counted and timed.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <vector>

namespace warren::load {

using Clock = std::chrono::steady_clock;

struct LoadStats {
  // The wait of each command that took game time, from when it was due.
  std::vector<float> waits_ms;
  std::int64_t wasted = 0;   // Commands that were answered but took no game time.
  std::int64_t dropped = 0;  // Those of them that the server dropped.
  std::int64_t skipped = 0;  // Moves that fell due while it was not the hero's move.
  std::int64_t lost = 0;     // Commands that were never answered.
  std::int64_t bytes = 0;    // The total size of the frames received.
  std::int64_t updates = 0;
  std::int64_t reads_with_updates = 0;
  std::int64_t turned_away = 0;  // Requests for a new hero that a busy server refused.
  std::int64_t depths = 0;       // The hero's depth, summed over all moves.
  std::int64_t changes_of_level = 0;
  std::int64_t endings = 0;

  [[nodiscard]] double moves() const { return static_cast<double>(waits_ms.size()); }

  void add_move(Clock::time_point due) {
    waits_ms.push_back(std::chrono::duration<float, std::milli>(Clock::now() - due).count());
  }

  // Returns a percentile of the waits.
  [[nodiscard]] double wait_ms(std::size_t percent) {
    if (waits_ms.empty()) return 0;
    const auto place = static_cast<std::ptrdiff_t>((waits_ms.size() - 1) * percent / 100);
    std::ranges::nth_element(waits_ms, waits_ms.begin() + place);
    return waits_ms[place];
  }
};

}  // namespace warren::load
