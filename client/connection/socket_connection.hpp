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
  // Called before anything is sent. It throws if the server is not to be trusted.
  using CertificateCheck = std::function<void(const transport::PeerCertificate&)>;

  struct CloseInfo {
    std::string reason;  // With what to do about it.
    bool worth_retrying = true;
  };
  struct Received {
    std::vector<v1::ServerMessage> messages;  // The first of all is the Welcome.
    std::optional<CloseInfo> end;
  };

  SocketConnection(const Destination& destination, CertificateCheck judge);
  ~SocketConnection();

  // For poll(): readable when there is news.
  [[nodiscard]] int descriptor() const;
  Received take_received();

  // As for a Sender.
  [[nodiscard]] Duration round_trip() const;

  // Only after the Welcome.
  void send(const v1::ClientMessage& message);

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

// Finds out who is at an address by a TLS handshake, and sends nothing more. It throws if nobody
// completes one.
[[nodiscard]] transport::PeerCertificate probe(const Address& address);

}  // namespace warren::client
