// How an ssh gateway and a server, or two servers, prove to each other that they share a secret.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "transport/tls.hpp"

namespace warren::transport {

// HMAC-SHA256.
[[nodiscard]] std::string hmac(std::string_view secret, std::string_view text);

// Returns the proof that `prover` sends. It covers the fingerprint of the server's certificate, so
// an impostor who receives a proof cannot reuse it.
[[nodiscard]] std::string make_proof(std::string_view secret, TlsRole prover,
                                     const std::string& fingerprint);
// Checks a proof in constant time. Always false if the secret is empty.
[[nodiscard]] bool verify_proof(std::string_view proof, std::string_view secret, TlsRole prover,
                                const std::string& fingerprint);

// Returns the secret in a file, without surrounding white space. Throws UsageError if the secret is
// missing or too short.
[[nodiscard]] std::string read_secret_file(const std::filesystem::path& path);

}  // namespace warren::transport
