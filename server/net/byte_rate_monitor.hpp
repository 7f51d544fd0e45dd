// A rate policy for a Beast stream that never slows the stream, but reports when bytes arrive too
// fast. It counts below the WebSocket layer, so pings and empty frames count too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "core/rate_limiter.hpp"

namespace warren::net {

class ByteRateMonitor {
 public:
  // Calls `on_flood` once, when more bytes have been read than `rate` allows.
  void watch(const Rate& rate, std::function<void()> on_flood) {
    rate_ = rate;
    on_flood_ = std::move(on_flood);
  }

  // The remaining methods are Beast's RatePolicy interface.
  void transfer_read_bytes(std::size_t bytes) {
    if (on_flood_ && limiter_.try_acquire(rate_, Instant::clock::now(), static_cast<int>(bytes)) >
                         Duration::zero())
      std::exchange(on_flood_, {})();
  }
  static void transfer_write_bytes(std::size_t /*bytes*/) {}
  static std::size_t available_read_bytes() { return SIZE_MAX; }
  static std::size_t available_write_bytes() { return SIZE_MAX; }
  static void on_timer() {}

 private:
  Rate rate_;
  RateLimiter limiter_;
  std::function<void()> on_flood_;
};

}  // namespace warren::net
