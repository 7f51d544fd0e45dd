// Decides how long an event loop should wait between batches, so that each gathers more requests.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

namespace warren::net {

class BatchPacer {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr std::chrono::milliseconds shortest_interval{2};
  static constexpr std::chrono::milliseconds longest_interval{4};

  // A request counts only if another client sent the one before it, so a lone client never waits.
  void note_request(std::uint64_t connection) {
    if (std::exchange(last_sender_, connection) != connection) ++requests_;
  }

  [[nodiscard]] bool is_pacing() const { return interval_ > Clock::duration::zero(); }

  // Returns how long after the last batch the next should start, which is 0 if waiting would gather
  // too little. Call this after every batch, since it also ends each period of counting.
  [[nodiscard]] Clock::duration interval(Clock::time_point now) {
    if (const Clock::duration counted = now - counting_since_; counted >= counting_time) {
      interval_ = interval_for(counted / std::max(1, std::exchange(requests_, 0)));
      counting_since_ = now;
    }
    return interval_;
  }

 private:
  static constexpr int least_worthwhile_batch = 3;
  static constexpr int full_batch = 10;  // A larger one saves little more.
  static constexpr std::chrono::milliseconds counting_time{20};

  [[nodiscard]] static Clock::duration interval_for(Clock::duration between_requests) {
    if (least_worthwhile_batch * between_requests > longest_interval) return {};
    return std::clamp<Clock::duration>(full_batch * between_requests, shortest_interval,
                                       longest_interval);
  }

  std::uint64_t last_sender_ = 0;
  int requests_ = 0;
  Clock::time_point counting_since_;
  Clock::duration interval_{};
};

}  // namespace warren::net
