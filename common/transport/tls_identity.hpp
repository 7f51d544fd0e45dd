// The TLS extension by which a server proves its identity, whichever certificate it shows
// (docs/protocol.md, "A server's identity").
#pragma once

#include <cstdint>
#include <string>

#include "transport/tls.hpp"

namespace warren::transport {

inline constexpr std::uint16_t identity_extension = 0xFF57;  // From the range for private use.

// A client then asks for the proof. A server answers that its certificate's key is its identity.
void add_identity_extension(SSL_CTX& context, TlsRole side);

// Makes `server` prove the key of `identity` instead. Call it before `server` is first used.
void set_identity(const TlsContext& server, const TlsContext& identity);

// The fingerprint of the identity that the server proved in the handshake, or empty if the server
// does not know the extension. It throws if the proof is false.
[[nodiscard]] std::string proved_identity(const SSL& connection);

}  // namespace warren::transport
