// Token-bucket rate limiters.
#pragma once

#include <map>
#include <string>

#include "core/time.hpp"

namespace warren {

// Allows `burst` uses at once, and then one more for each `interval` that passes.
struct Rate {
  int burst = 1;
  Duration interval{};
};

[[nodiscard]] inline Rate daily_rate(int per_day) {
  return {per_day, Duration(std::chrono::days(1)) / per_day};
}

class RateLimiter {
 public:
  // Takes `amount` tokens and returns zero. If there are too few, takes none and returns how long
  // to wait.
  [[nodiscard]] Duration try_acquire(const Rate& rate, Instant now, int amount = 1);
  void refund(const Rate& rate) { full_at_ -= rate.interval; }
  [[nodiscard]] bool is_full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;  // When the bucket will be full again.
  Instant last_asked_;
};

// A RateLimiter for each key, such as an address or account. Limiters that have refilled are erased
// from time to time, to bound the memory used.
class KeyedRateLimiter {
 public:
  [[nodiscard]] Duration try_acquire(const std::string& key, const Rate& rate, Instant now);
  void refund(const std::string& key, const Rate& rate) { by_key_[key].refund(rate); }
  void reset(const std::string& key) { by_key_.erase(key); }
  [[nodiscard]] std::size_t size() const { return by_key_.size(); }

 private:
  std::map<std::string, RateLimiter> by_key_;
  std::size_t size_to_sweep_at_ = 0;
};

}  // namespace warren
