// Measures how long input waits for an event loop, and so whether that loop is overloaded.
#pragma once

#include <chrono>
#include <optional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/overload_detector.hpp"

namespace warren::net {

class LagMonitor {
 public:
  using Clock = std::chrono::steady_clock;

  explicit LagMonitor(boost::asio::io_context& io) : probe_(io) {}

  // Call this on the loop's thread, after every batch.
  void sample(bool has_caught_up, Clock::time_point now);
  // Any thread may call this.
  [[nodiscard]] bool is_overloaded() const { return detector_.is_overloaded(Clock::now()); }

 private:
  // A timer that is due at once joins the same queue as sockets, and so shows how long that is.
  boost::asio::steady_timer probe_;
  std::optional<Clock::time_point> probe_started_;
  Clock::duration last_probe_wait_{};
  OverloadDetector detector_;
};

}  // namespace warren::net
