// Which server is which: the identity that is pinned at each address, and the earlier fingerprints
// of each identity. It all lives under $XDG_STATE_HOME/warren:
//
//   servers/ADDRESS/identity        The fingerprint that is pinned there, and how it was proved.
//   servers/ADDRESS/previous        The fingerprint that was pinned there before.
//   servers/ADDRESS/pin             What release 0.1.0 pinned. It is read and never written.
//   identities/FINGERPRINT/aliases  See ServerIdentity.
//   identities/FINGERPRINT/address  Where the server was last met.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/invite.hpp"
#include "transport/tls.hpp"

namespace warren::client {

// Who a server has proved to be. Both fields are empty for a connection without TLS.
struct ServerIdentity {
  std::string fingerprint;
  // Everything that this server's keys may be filed under: its fingerprint, those of certificates
  // that it has shown, and the names of 0.1.0's address folders that it has inherited.
  std::set<std::string> aliases;

  // Whether an invite with this short fingerprint was made on this server.
  [[nodiscard]] bool matches(const std::string& short_form) const;
};

// Returns the fingerprint of the identity that a peer proved. A server of release 0.1.0 has no
// identity, so its certificate's fingerprint is returned.
[[nodiscard]] const std::string& identity_of(const transport::PeerCertificate& peer);

// Checks a server's identity, and pins it at first contact. Throws if the server does not match the
// destination's fingerprint or, if the destination has none, the pin for its address. A gateway
// pins nothing, since its shared secret proves the server.
[[nodiscard]] ServerIdentity verify_server(const Destination& destination,
                                           const transport::PeerCertificate& peer);

// Pins a server in place of any other at its address. Returns false if it was pinned already.
bool pin_server(const Address& address, const transport::PeerCertificate& peer);
// Returns the fingerprint that was pinned at an address before this peer's, unless the peer already
// gets the keys that are filed under it.
[[nodiscard]] std::optional<std::string> previous_server(const Address& address,
                                                         const transport::PeerCertificate& peer);
// Records that a peer is the same server as the one with an earlier fingerprint, so that it gets
// that server's keys. Call it only when the player says so.
void merge_servers(const transport::PeerCertificate& peer, const std::string& earlier);

// Returns the address at which the server with this short fingerprint was last seen, if any.
[[nodiscard]] std::optional<Address> last_address_of(const std::string& short_form);

[[nodiscard]] std::filesystem::path address_folder(const Destination& destination);
[[nodiscard]] std::filesystem::path identity_folder(const std::string& fingerprint);
// Every folder whose keys this server may be sent, starting with its identity's own.
[[nodiscard]] std::vector<std::filesystem::path> folders_of(const ServerIdentity& server);

}  // namespace warren::client
