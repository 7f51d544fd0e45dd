// The TLS extension by which a server proves its identity, whichever certificate it shows
// (docs/protocol.md, "A server's identity").
#pragma once

#include <cstdint>
#include <string>

#include "transport/tls.hpp"

namespace warren::transport {

inline constexpr std::uint16_t identity_extension = 0xFF57;  // From the range for private use.

// Enables the extension on a context. A client then asks for the proof, and a server answers by
// default that its certificate's key is its identity.
void add_identity_extension(SSL_CTX& context, TlsRole role);

// Makes `server` prove the key of `identity`, instead of its own certificate's key. Call this
// before `server` is first used.
void set_identity(const TlsContext& server, const TlsContext& identity);

// Returns the fingerprint of the identity that the server proved in the handshake, or "" if the
// server does not know the extension. Throws if the proof is false.
[[nodiscard]] std::string proved_identity(const SSL& connection);

}  // namespace warren::transport
