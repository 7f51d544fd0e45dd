// Counts connections, in total and by address, and decides which to admit. It does not touch
// sockets, and is thread-safe.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "core/rate_limiter.hpp"
#include "settings/settings.hpp"

namespace warren::net {

class ConnectionLimiter {
 public:
  enum class Verdict : std::uint8_t {
    admitted,
    refused,  // The client is told why.
    ignored,  // Closed in silence: so many are being refused that replying would cost too much.
  };
  struct Admission {
    std::string address;
    Verdict verdict = Verdict::admitted;
    std::string reason;
  };

  explicit ConnectionLimiter(const settings::Settings& settings) : settings_(settings) {}

  [[nodiscard]] Admission acquire(const std::string& address, Instant now);
  void release(const Admission& admission);

 private:
  // Returns an empty string if the connection may be admitted.
  std::string reason_to_refuse(const std::string& address, Instant now);

  const settings::Settings& settings_;
  std::mutex mutex_;
  int admitted_ = 0;
  std::map<std::string, int> admitted_by_address_;
  int being_refused_ = 0;
  KeyedRateLimiter connects_;
  KeyedRateLimiter explanations_;
};

}  // namespace warren::net
