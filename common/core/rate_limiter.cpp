#include "core/rate_limiter.hpp"

#include <algorithm>
#include <utility>

namespace warren {

Duration RateLimiter::try_acquire(const Rate& rate, Instant now, int amount) {
  // If the clock has been put back, keep as many tokens as there were before.
  if (const Instant last = std::exchange(last_asked_, now); now < last) full_at_ -= last - now;
  const Instant empty = now + rate.burst * rate.interval;
  // The upper bound matters only when the rate has been changed.
  full_at_ = std::clamp(full_at_, now, empty);
  const Instant after = full_at_ + amount * rate.interval;
  if (after > empty) return after - empty;
  full_at_ = after;
  return Duration::zero();
}

Duration KeyedRateLimiter::try_acquire(const std::string& key, const Rate& rate, Instant now) {
  if (by_key_.size() > size_to_sweep_at_) {
    std::erase_if(by_key_, [&](const auto& entry) { return entry.second.is_full(now); });
    size_to_sweep_at_ = 2 * by_key_.size();
  }
  return by_key_[key].try_acquire(rate, now);
}

}  // namespace warren
