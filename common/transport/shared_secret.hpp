// How a gateway and a server, or two servers, show each other that they have the same secret.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "transport/tls.hpp"

namespace warren::transport {

// HMAC-SHA256.
[[nodiscard]] std::string hmac(std::string_view secret, std::string_view text);

// It is bound to the server's certificate, so whoever poses as the server gains nothing by it.
[[nodiscard]] std::string make_proof(std::string_view secret, TlsRole prover,
                                     const std::string& fingerprint);
// Never of an empty secret. It takes a time that does not depend on where a proof is wrong.
[[nodiscard]] bool verify_proof(std::string_view proof, std::string_view secret, TlsRole prover,
                                const std::string& fingerprint);

// Without any white space around it. One that is missing or short is a UsageError.
[[nodiscard]] std::string read_secret_file(const std::filesystem::path& path);

}  // namespace warren::transport
