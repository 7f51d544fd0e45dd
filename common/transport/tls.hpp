// TLS 1.3 for both ends: the server's own certificate, and the fingerprint that clients pin.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include <openssl/types.h>

namespace warren::transport {

using TlsContext = std::shared_ptr<SSL_CTX>;

enum class TlsRole : std::uint8_t { client, server };

// In PEM form. It signs itself.
[[nodiscard]] std::string make_key_and_certificate();

// From a key, its certificate and any chain, in PEM form. A failure names their source.
[[nodiscard]] TlsContext server_tls(const std::string& pem, const std::string& source);
// The same from one file, having made it if there is none.
[[nodiscard]] TlsContext server_tls(const std::filesystem::path& pem_file);

// OpenSSL's words for what has just failed on this thread, which it then forgets.
[[nodiscard]] std::string take_tls_error(const char* otherwise);

// Accepts any certificate for this host. The caller must judge the Peer before sending anything.
[[nodiscard]] TlsContext client_tls(const std::string& host);

struct PeerCertificate {
  std::string fingerprint;         // Of its certificate.
  bool trusted_by_system = false;  // For the host's name.
  // The fingerprint of the identity that it proved. Empty for a server of release 0.1.0.
  std::string identity;
};

// It throws if the server claims an identity that it cannot prove.
[[nodiscard]] PeerCertificate peer_of(const SSL& connection);

// The SHA-256 of the public key, so that it outlasts a renewal of the certificate.
[[nodiscard]] std::string fingerprint_of(const TlsContext& server);

}  // namespace warren::transport
