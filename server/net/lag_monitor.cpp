#include "net/lag_monitor.hpp"

#include <algorithm>

namespace warren::net {

// A loop that never catches up may only be playing long journeys, for which nobody else waits.
void LagMonitor::sample(bool has_caught_up, Clock::time_point now) {
  constexpr std::chrono::milliseconds long_wait{50};
  if (has_caught_up) {
    last_probe_wait_ = {};
  } else if (!probe_started_) {
    probe_started_ = now;
    probe_.expires_at(now);
    probe_.async_wait([this, now](const boost::system::error_code& /*cancelled*/) {
      last_probe_wait_ = Clock::now() - now;
      probe_started_.reset();
    });
  }
  detector_.add_sample(std::max(last_probe_wait_, now - probe_started_.value_or(now)) > long_wait,
                       now);
}

}  // namespace warren::net
