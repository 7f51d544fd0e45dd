// Serves /healthz, /readyz and /metrics, for load balancers, orchestrators and Prometheus.
#pragma once

#include <atomic>

#include "net/listener.hpp"
#include "ops/metrics.hpp"

namespace warren::service {
class Lobby;
}

namespace warren::net {

// Call its methods only on event loop 0.
class MetricsServer {
 public:
  MetricsServer(AsioRuntime& runtime, service::Lobby& lobby, const ops::Metrics& metrics)
      : lobby_(lobby), metrics_(metrics), listener_(runtime, [] {}) {}

  void accept_on(Acceptor acceptor);
  // From now on, /readyz says that the server is not ready.
  void set_draining() { is_draining_ = true; }
  void close();

 private:
  struct Request;
  boost::asio::awaitable<void> answer(std::shared_ptr<Request> probe, bool has_room);
  boost::asio::awaitable<std::string> report();
  // Returns null if the server is ready.
  [[nodiscard]] const char* reason_not_ready() const;

  service::Lobby& lobby_;
  const ops::Metrics& metrics_;
  Listener listener_;
  std::atomic<bool> is_draining_ = false;
};

}  // namespace warren::net
