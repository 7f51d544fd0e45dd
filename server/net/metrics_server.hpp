// /healthz, /readyz and /metrics, for balancers, orchestrators and Prometheus.
#pragma once

#include <atomic>

#include "net/listener.hpp"
#include "ops/metrics.hpp"

namespace warren {

class Lobby;

// It lives on lane 0.
class Monitor {
 public:
  Monitor(AsioMachine& machine, Lobby& lobby, const Meters& meters)
      : lobby_(lobby), meters_(meters), listener_(machine, [] {}) {}

  void accept_on(Acceptor acceptor);
  // From now on it says that the server is not ready.
  void note_draining() { is_draining_ = true; }
  void close();

 private:
  struct Probe;
  boost::asio::awaitable<void> answer(std::shared_ptr<Probe> probe, bool has_room);
  boost::asio::awaitable<std::string> report();
  // Null if it is ready.
  [[nodiscard]] const char* hindrance() const;

  Lobby& lobby_;
  const Meters& meters_;
  Listener listener_;
  std::atomic<bool> is_draining_ = false;
};

}  // namespace warren
