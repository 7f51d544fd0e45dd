// The server's first message to a client: what the server is called, and what it offers.
#pragma once

#include <string>

#include "service/clients/connected_client.hpp"

namespace warren::service {

// What only the network layer knows about the way by which a client has connected.
struct ConnectionInfo {
  // The client is elsewhere, although a proxy or tunnel may make its address look like loopback.
  bool is_forwarded = false;
  bool allows_passwords = true;
  // These three are for the Welcome's fields of the same names.
  std::string page_url;
  std::string game_address;
  std::string identity;
};

[[nodiscard]] wire::Frame welcome_reply(const ServerContext& context, const ConnectedClient& client,
                                        const ConnectionInfo& connection);

}  // namespace warren::service
