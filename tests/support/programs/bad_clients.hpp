// Connections to a server of our own that misbehave, a third of them in each way: they stall before
// TLS, dribble a frame that never ends, or ask for views and never read.
#pragma once

#include <deque>
#include <string>

#include "support/programs/raw_client.hpp"

namespace warren {

class BadClients {
 public:
  // Those that never read ask to watch this player.
  BadClients(std::string port, std::string player);

  void add_connection();
  // Each of those that are still open misbehaves once more.
  void press();
  [[nodiscard]] int open_connections() const;

 private:
  std::string port_;
  std::string player_;
  transport::TlsContext tls_ = transport::client_tls("127.0.0.1");
  std::deque<RawClient> clients_;
};

}  // namespace warren
