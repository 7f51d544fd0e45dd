// TLS 1.3 for both ends: the server's own certificate, and the fingerprint that clients pin.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include <openssl/types.h>

namespace warren {

using TlsContext = std::shared_ptr<SSL_CTX>;

// Reads a key and certificate from one PEM file, having made them if there is no such file.
[[nodiscard]] TlsContext server_tls(const std::filesystem::path& pem_file);

// Accepts any certificate for this host. The caller must judge the Peer before sending anything.
[[nodiscard]] TlsContext client_tls(const std::string& host);

struct Peer {
  std::string fingerprint;
  bool trusted_by_system = false;  // For the host's name.
};

[[nodiscard]] Peer peer_of(const SSL& connection);

// The SHA-256 of the public key, so that it outlasts a renewal of the certificate.
[[nodiscard]] std::string fingerprint_of(const TlsContext& server);

}  // namespace warren
