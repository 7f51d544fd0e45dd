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

// The fingerprint of the identity that a peer proved or, if it is of release 0.1.0, of its
// certificate.
[[nodiscard]] const std::string& identity_of(const transport::PeerCertificate& peer);

// Pins a server at first contact. It throws if the server is not the one that the destination's
// fingerprint names or, with no such fingerprint, the one that is pinned at its address. A gateway
// pins nothing, since its secret proves the server.
[[nodiscard]] ServerIdentity verify_server(const Destination& destination,
                                           const transport::PeerCertificate& peer);

// Pins a server in place of any other at its address. Returns false if it was pinned already.
bool pin_server(const Address& address, const transport::PeerCertificate& peer);
// The fingerprint that was pinned at an address before this peer, if keys are filed under it that
// the peer does not get.
[[nodiscard]] std::optional<std::string> previous_server(const Address& address,
                                                         const transport::PeerCertificate& peer);
// On the player's word, files a peer as the same server as one with an earlier fingerprint.
void merge_servers(const transport::PeerCertificate& peer, const std::string& earlier);

// Where the server of an invite was last met, if it ever was.
[[nodiscard]] std::optional<Address> last_address_of(const std::string& short_form);

[[nodiscard]] std::filesystem::path address_folder(const Destination& destination);
[[nodiscard]] std::filesystem::path identity_folder(const std::string& fingerprint);
// Every folder whose keys this server may be sent, starting with its identity's own.
[[nodiscard]] std::vector<std::filesystem::path> folders_of(const ServerIdentity& server);

}  // namespace warren::client
