// One connection to a server, on a thread of its own: connecting, TLS, the hello and heartbeats.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/invite.hpp"
#include "core/time.hpp"
#include "transport/tls.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::client {

class SocketConnection {
 public:
  // Called after the TLS handshake, before any message is sent. It throws if the server is not to
  // be trusted.
  using CertificateCheck = std::function<void(const transport::PeerCertificate&)>;

  struct CloseInfo {
    std::string reason;  // For the user, with advice on what to do.
    bool worth_retrying = true;
  };
  struct Received {
    std::vector<v1::ServerMessage> messages;  // A connection's first message is the Welcome.
    std::optional<CloseInfo> end;
  };

  SocketConnection(const Destination& destination, CertificateCheck check_certificate);
  ~SocketConnection();

  // The descriptor to poll(). It is readable when take_received() has something to return.
  [[nodiscard]] int descriptor() const;
  Received take_received();

  // See ServerLink::round_trip().
  [[nodiscard]] Duration round_trip() const;

  // Call this only after the Welcome has been received.
  void send(const v1::ClientMessage& message);

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

// Returns the certificate of the server at an address. It makes a TLS handshake and sends nothing
// more, and throws if the handshake fails.
[[nodiscard]] transport::PeerCertificate probe(const Address& address);

}  // namespace warren::client
