// Decides whether an event loop should wait between batches, so that each gathers more requests.
#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

namespace warren::net {

class BatchPacer {
 public:
  using Clock = std::chrono::steady_clock;

  // While the pacer says to wait, one batch starts this long after the last.
  static constexpr std::chrono::milliseconds interval{2};

  // A request counts only if another client sent the one before it, so a lone client never waits.
  void note_request(std::uint64_t connection) {
    if (std::exchange(last_sender_, connection) != connection) ++requests_;
  }

  // Call this after every batch, since it also ends each period of counting.
  [[nodiscard]] bool is_worth_waiting(Clock::time_point now) {
    if (const Clock::duration counted = now - counting_since_; counted >= counting_time) {
      had_many_senders_ = requests_ >= least_worthwhile_batch * (counted / interval);
      requests_ = 0;
      counting_since_ = now;
    }
    return had_many_senders_;
  }

 private:
  static constexpr int least_worthwhile_batch = 3;
  static constexpr std::chrono::milliseconds counting_time{20};

  std::uint64_t last_sender_ = 0;
  int requests_ = 0;
  Clock::time_point counting_since_;
  bool had_many_senders_ = false;
};

}  // namespace warren::net
