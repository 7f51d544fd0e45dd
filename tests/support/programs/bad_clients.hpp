// Connections that misbehave, for testing a server that the test started. A third stall before TLS,
// a third dribble a frame that never ends, and a third ask for views and never read.
#pragma once

#include <deque>
#include <string>

#include "support/programs/raw_client.hpp"

namespace warren {

class BadClients {
 public:
  // The clients that never read ask to watch `player`.
  BadClients(std::string port, std::string player);

  void add_connection();
  // Makes each connection that is still open misbehave once more.
  void misbehave();
  [[nodiscard]] int open_connections() const;

 private:
  std::string port_;
  std::string player_;
  transport::TlsContext tls_ = transport::client_tls("127.0.0.1");
  std::deque<RawClient> clients_;
};

}  // namespace warren
