// One connection to a server, on a thread of its own: connecting, TLS, the hello and heartbeats.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/invite.hpp"
#include "core/time.hpp"
#include "warren/v1/wire.pb.h"
#include "transport/tls.hpp"

namespace warren {

class Link {
 public:
  // Called before anything is sent. It throws if the server is not to be trusted.
  using Judge = std::function<void(const Peer&)>;

  struct End {
    std::string reason;  // With what to do about it.
    bool worth_retrying = true;
  };
  struct News {
    std::vector<v1::ServerMessage> messages;  // The first of all is the Welcome.
    std::optional<End> end;
  };

  Link(const Destination& destination, Judge judge);
  ~Link();

  // For poll(): readable when there is news.
  [[nodiscard]] int descriptor() const;
  News take_news();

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
[[nodiscard]] Peer probe(const Address& address);

}  // namespace warren
