#include "connection/trust.hpp"

#include <fmt/core.h>

#include "connection/known_servers.hpp"
#include "connection/socket_connection.hpp"

namespace warren::client {

std::string trust(const Address& address, bool is_same_server) {
  const transport::PeerCertificate peer = probe(address);
  const bool is_new = pin_server(address, peer);
  std::string text = fmt::format("{} is {} trusted, with the fingerprint\n  {}", to_string(address),
                                 is_new ? "now" : "already", identity_of(peer));
  if (peer.fingerprint != identity_of(peer))
    text += "\nIts certificate, which may change, has\n  " + peer.fingerprint;

  const std::optional<std::string> previous = previous_server(address, peer);
  if (!previous) return text;
  if (is_same_server) {
    merge_servers(peer, *previous);
    return text + "\nIt now gets your keys to the server that was there before.";
  }
  return text + fmt::format(
                    "\nYour keys to the server that was there before are kept, and this one does "
                    "not get\nthem. If the host confirms that it is the same server, with your "
                    "names on it, run:\n  warren trust {} --same-server",
                    to_string(address));
}

}  // namespace warren::client
