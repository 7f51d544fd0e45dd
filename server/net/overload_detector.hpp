// Tells a lasting overload from a burst of work, or a stall.
#pragma once

#include <atomic>
#include <chrono>

namespace warren::net {

class OverloadDetector {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // An overload begins when work has been behind for this long without a break, and outlasts the
  // last such sample by as long again.
  static constexpr std::chrono::seconds patience{1};

  // Only one thread at a time may call this.
  void add_sample(bool is_behind, Time time) {
    const bool goes_on = is_behind && was_behind_ && time - last_sample_ < patience;
    if (!goes_on) behind_since_ = time;
    was_behind_ = is_behind;
    last_sample_ = time;
    if (time - behind_since_ >= patience) overloaded_until_ = time + patience;
  }

  // Any thread may call this.
  [[nodiscard]] bool is_overloaded(Time time) const { return time < overloaded_until_.load(); }

 private:
  bool was_behind_ = false;
  Time behind_since_;
  Time last_sample_;
  std::atomic<Time> overloaded_until_{Time()};
};

}  // namespace warren::net
