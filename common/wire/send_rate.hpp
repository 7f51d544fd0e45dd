// The limit on how fast a client may send, which the client and the server both work out.
#pragma once

#include "core/rate_limiter.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::wire {

// A server accepts this many seconds' worth of messages at once. A client keeps to a smaller burst,
// since a slow link bunches messages up.
inline constexpr int server_burst_seconds = 5;
inline constexpr int client_burst_seconds = 2;

[[nodiscard]] inline Rate command_rate(int per_second, int burst_seconds) {
  return {per_second * burst_seconds, Duration(std::chrono::seconds(1)) / per_second};
}

// Returns how many commands a message counts as against the limit.
[[nodiscard]] inline int cost_of(const v1::ClientMessage& message) {
  return message.has_command() || message.has_ping() ? 1 : 10;
}

}  // namespace warren::wire
