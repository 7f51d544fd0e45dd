#include "transport/shared_secret.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#include "core/errors.hpp"
#include "core/files.hpp"

namespace warren::transport {

std::string hmac(std::string_view secret, std::string_view text) {
  std::string hash(SHA256_DIGEST_LENGTH, '\0');
  ensure(HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()),
              reinterpret_cast<const unsigned char*>(text.data()), text.size(),
              reinterpret_cast<unsigned char*>(hash.data()), nullptr) != nullptr,
         "cannot make a keyed hash");
  return hash;
}

std::string make_proof(std::string_view secret, TlsRole prover, const std::string& fingerprint) {
  return hmac(secret, (prover == TlsRole::client ? "caller " : "server ") + fingerprint);
}

bool verify_proof(std::string_view proof, std::string_view secret, TlsRole prover,
                  const std::string& fingerprint) {
  if (secret.empty()) return false;
  const std::string expected = make_proof(secret, prover, fingerprint);
  return proof.size() == expected.size() &&
         CRYPTO_memcmp(proof.data(), expected.data(), proof.size()) == 0;
}

std::string read_secret_file(const std::filesystem::path& path) {
  constexpr std::size_t min_bytes = 32;
  constexpr const char* white_space = " \t\r\n";
  std::string secret = read_file(path).value_or("");
  secret.erase(secret.find_last_not_of(white_space) + 1);
  secret.erase(0, secret.find_first_not_of(white_space));
  if (secret.size() >= min_bytes) return secret;
  throw UsageError(fmt::format(
      "{} must hold a secret of {} characters or more, such as `openssl rand -hex 32` prints",
      path.string(), min_bytes));
}

}  // namespace warren::transport
