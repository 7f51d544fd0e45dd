// Relays a client to a world that another server of the cluster owns. Each relayed client has its
// own connection to that server.
#pragma once

#include "net/asio_runtime.hpp"
#include "service/base/world_handle.hpp"
#include "transport/tls.hpp"

namespace warren::net {

class ClusterRelays : public service::ClusterPeers {
 public:
  // A relay gives up on a server that is silent for `lease`. An empty secret means no cluster.
  ClusterRelays(AsioRuntime& runtime, std::string secret, std::chrono::seconds lease);

  std::shared_ptr<service::WorldHandle> connect(const std::string& address,
                                                std::shared_ptr<service::Outbox> outbox,
                                                v1::Vouch vouch) override;

 private:
  class Relay;

  AsioRuntime& runtime_;
  std::string secret_;
  std::chrono::milliseconds lease_;
  transport::TlsContext tls_;
};

}  // namespace warren::net
