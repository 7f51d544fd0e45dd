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

// Returns a new private key and a self-signed certificate, in PEM form.
[[nodiscard]] std::string make_key_and_certificate();

// Makes a server's context from a key, its certificate and any chain, in PEM form. `source` says
// where they came from, for the error message.
[[nodiscard]] TlsContext server_tls(const std::string& pem, const std::string& source);
// Makes a server's context from a PEM file. If there is no such file, first writes one with a new
// key and certificate.
[[nodiscard]] TlsContext server_tls(const std::filesystem::path& pem_file);

// Returns OpenSSL's reason for the failure on this thread, or `otherwise` if it has none, and
// clears OpenSSL's error queue.
[[nodiscard]] std::string take_tls_error(const char* otherwise);

// Makes a client's context, which accepts any certificate. The caller must check the
// PeerCertificate before sending anything.
[[nodiscard]] TlsContext client_tls(const std::string& host);

struct PeerCertificate {
  std::string fingerprint;         // Of the key in the certificate that the server showed.
  bool trusted_by_system = false;  // The system trusts the certificate for the server's host name.
  // The fingerprint of the identity that the server proved. Empty for a server of release 0.1.0.
  std::string identity;
};

// Throws if the server claims an identity that it cannot prove.
[[nodiscard]] PeerCertificate peer_of(const SSL& connection);

// Returns the SHA-256 of the server's public key, which a renewal of the certificate does not
// change.
[[nodiscard]] std::string fingerprint_of(const TlsContext& server);

}  // namespace warren::transport
