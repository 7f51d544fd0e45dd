// Tells a lasting overload from a burst of work, or a stall.
#pragma once

#include <chrono>

namespace warren::net {

class OverloadDetector {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // An overload begins when work has been behind for this long without a break, and lasts until it
  // has not been so for as long again.
  static constexpr std::chrono::seconds patience{1};

  // Takes one sample. Returns true if the samples now show an overload.
  [[nodiscard]] bool add_sample(bool is_behind, Time now) {
    const bool goes_on = is_behind && was_behind_ && now - last_sample_ < patience;
    if (!goes_on) behind_since_ = now;
    was_behind_ = is_behind;
    last_sample_ = now;
    return now - behind_since_ >= patience;
  }

 private:
  bool was_behind_ = false;
  Time behind_since_;
  Time last_sample_;
};

}  // namespace warren::net
