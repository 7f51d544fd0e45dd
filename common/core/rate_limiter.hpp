// How often something may be done.
#pragma once

#include <map>
#include <string>

#include "core/time.hpp"

namespace warren {

// So many at once, and then one more for each interval that passes.
struct Rate {
  int burst = 1;
  Duration interval{};
};

[[nodiscard]] inline Rate daily_rate(int most) {
  return {most, Duration(std::chrono::days(1)) / most};
}

class RateLimiter {
 public:
  // Spends some and returns zero, or spends none and returns how long to wait.
  [[nodiscard]] Duration try_acquire(const Rate& rate, Instant now, int amount = 1);
  void refund(const Rate& rate) { full_at_ -= rate.interval; }
  [[nodiscard]] bool is_full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;
  Instant last_asked_;
};

// One for each address or account. Those that are full again take no memory for long.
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
