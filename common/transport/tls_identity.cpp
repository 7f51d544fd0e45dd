#include "transport/tls_identity.hpp"

#include <array>
#include <stdexcept>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "transport/tls_support.hpp"

namespace warren::transport {
namespace {

using openssl::expect;
using openssl::key_fingerprint;
using openssl::Owned;

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

// The index at which OpenSSL keeps a Value for each object of one class, and deletes it with that
// object.
template <class Value, int object_class>
int slot() {
  static const int index =
      CRYPTO_get_ex_new_index(object_class, 0, nullptr, nullptr, nullptr,
                              [](void*, void* value, CRYPTO_EX_DATA*, int, long, void*) {
                                delete static_cast<Value*>(value);
                              });
  return index;
}
int identity_slot() { return slot<TlsContext, CRYPTO_EX_INDEX_SSL_CTX>(); }
int proof_slot() { return slot<std::string, CRYPTO_EX_INDEX_SSL>(); }

// The certificate's key is signed so that an impostor cannot pass on the real server's proof. The
// client's random is signed so that whoever steals a retired certificate cannot reuse an old proof.
std::string text_to_sign(const SSL& connection, const X509* certificate) {
  std::array<unsigned char, SSL3_RANDOM_SIZE> random{};
  SSL_get_client_random(&connection, random.data(), random.size());
  return "Warren identity " + key_fingerprint(certificate) +
         std::string(random.begin(), random.end());
}

bool is_edwards(const EVP_PKEY* key) {
  return EVP_PKEY_is_a(key, "ED25519") == 1 || EVP_PKEY_is_a(key, "ED448") == 1;
}

const EVP_MD* digest_for(const EVP_PKEY* key) { return is_edwards(key) ? nullptr : EVP_sha256(); }

// A fingerprint covers a key's bits and not its parameters. With a curve of their own making,
// anybody could sign for another server's bits.
bool has_standard_parameters(const EVP_PKEY* key) {
  std::array<char, 80> curve{};
  if (EVP_PKEY_is_a(key, "EC") == 1)
    return EVP_PKEY_get_group_name(key, curve.data(), curve.size(), nullptr) == 1;
  return is_edwards(key) || EVP_PKEY_is_a(key, "RSA") == 1 || EVP_PKEY_is_a(key, "RSA-PSS") == 1;
}

std::string signature_of(const std::string& text, EVP_PKEY* key) {
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> signer(EVP_MD_CTX_new());
  std::string signature(EVP_PKEY_get_size(key), '\0');
  std::size_t size = signature.size();
  expect(signer && EVP_DigestSignInit(signer.get(), nullptr, digest_for(key), nullptr, key) == 1 &&
             EVP_DigestSign(signer.get(), reinterpret_cast<unsigned char*>(signature.data()), &size,
                            bytes_of(text), text.size()) == 1,
         "sign with the server's identity");
  signature.resize(size);
  return signature;
}

bool verify_signature(std::string_view signature, const std::string& text, EVP_PKEY* key) {
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> verifier(EVP_MD_CTX_new());
  return verifier && key != nullptr && has_standard_parameters(key) &&
         EVP_DigestVerifyInit(verifier.get(), nullptr, digest_for(key), nullptr, key) == 1 &&
         EVP_DigestVerify(verifier.get(), bytes_of(signature), signature.size(), bytes_of(text),
                          text.size()) == 1;
}

std::string der_of(const X509* certificate) {
  const int size = i2d_X509(certificate, nullptr);
  expect(size > 0, "encode a certificate");
  std::string der(size, '\0');
  auto* end = reinterpret_cast<unsigned char*>(der.data());
  i2d_X509(certificate, &end);
  return der;
}

std::string make_identity_proof(const SSL& connection, const TlsContext& identity) {
  const X509* const shown = SSL_CTX_get0_certificate(SSL_get_SSL_CTX(&connection));
  return der_of(SSL_CTX_get0_certificate(identity.get())) +
         signature_of(text_to_sign(connection, shown), SSL_CTX_get0_privatekey(identity.get()));
}

// write_proof(), free_proof() and store_proof() are OpenSSL callbacks, so they must not throw.
int write_proof(SSL* connection, unsigned /*type*/, unsigned /*message*/, const unsigned char** out,
                std::size_t* size, X509* /*certificate*/, std::size_t /*depth*/, int* alert,
                void* /*data*/) {
  const auto* const identity = static_cast<const TlsContext*>(
      SSL_CTX_get_ex_data(SSL_get_SSL_CTX(connection), identity_slot()));
  *out = nullptr;
  *size = 0;
  if (identity == nullptr) return 1;
  *alert = SSL_AD_INTERNAL_ERROR;
  try {
    const std::string proof = make_identity_proof(*connection, *identity);
    *out = static_cast<unsigned char*>(OPENSSL_memdup(proof.data(), proof.size()));
    *size = proof.size();
    return *out != nullptr ? 1 : -1;
  } catch (const std::exception&) {
    return -1;
  }
}

void free_proof(SSL* /*connection*/, unsigned /*type*/, unsigned /*message*/,
                const unsigned char* proof, void* /*data*/) {
  OPENSSL_free(const_cast<unsigned char*>(proof));
}

// The proof arrives before the certificate that it covers, so it is checked after the handshake.
int store_proof(SSL* connection, unsigned /*type*/, unsigned /*message*/,
                const unsigned char* proof, std::size_t size, X509* /*certificate*/,
                std::size_t /*depth*/, int* alert, void* /*data*/) {
  *alert = SSL_AD_INTERNAL_ERROR;
  try {
    auto* const copy = new std::string(proof, proof + size);
    if (SSL_set_ex_data(connection, proof_slot(), copy) == 1) return 1;
    delete copy;
    return 0;
  } catch (const std::exception&) {
    return 0;
  }
}

}  // namespace

void add_identity_extension(SSL_CTX& context, TlsRole role) {
  constexpr unsigned messages =
      SSL_EXT_TLS1_3_ONLY | SSL_EXT_CLIENT_HELLO | SSL_EXT_TLS1_3_ENCRYPTED_EXTENSIONS;
  const bool is_server = role == TlsRole::server;
  expect(SSL_CTX_add_custom_ext(&context, identity_extension, messages,
                                is_server ? write_proof : nullptr, is_server ? free_proof : nullptr,
                                nullptr, is_server ? nullptr : store_proof, nullptr) == 1,
         "set up TLS");
}

void set_identity(const TlsContext& server, const TlsContext& identity) {
  expect(SSL_CTX_set_ex_data(server.get(), identity_slot(), new TlsContext(identity)) == 1,
         "set up TLS");
}

std::string proved_identity(const SSL& connection) {
  const auto* const proof =
      static_cast<const std::string*>(SSL_get_ex_data(&connection, proof_slot()));
  if (proof == nullptr) return "";
  const X509* const shown = SSL_get0_peer_certificate(&connection);
  if (proof->empty()) return key_fingerprint(shown);

  const unsigned char* rest = bytes_of(*proof);
  const Owned<X509, X509_free> identity(d2i_X509(nullptr, &rest, std::ssize(*proof)));
  if (!identity ||
      !verify_signature(std::string_view(*proof).substr(rest - bytes_of(*proof)),
                        text_to_sign(connection, shown), X509_get0_pubkey(identity.get()))) {
    ERR_clear_error();
    throw std::runtime_error(
        "the server claims an identity that it cannot prove, so nothing was sent to it.");
  }
  return key_fingerprint(identity.get());
}

}  // namespace warren::transport
