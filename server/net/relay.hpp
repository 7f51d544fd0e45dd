// The way to a world that another server of the cluster holds: one connection for each visitor.
#pragma once

#include "service/base/world_handle.hpp"
#include "net/asio_runtime.hpp"
#include "transport/tls.hpp"

namespace warren {

class Relays : public Peers {
 public:
  // A server that is silent for a lease is given up. With no secret there is no cluster.
  Relays(AsioMachine& machine, std::string secret, std::chrono::seconds lease);

  std::shared_ptr<WorldLink> dial(const std::string& address, std::shared_ptr<Outbox> outbox,
                                  v1::Vouch vouch) override;

 private:
  class Relay;

  AsioMachine& machine_;
  std::string secret_;
  std::chrono::milliseconds lease_;
  TlsContext tls_;
};

}  // namespace warren
