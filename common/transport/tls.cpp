#include "transport/tls.hpp"

#include <array>
#include <stdexcept>

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "transport/tls_identity.hpp"
#include "transport/tls_support.hpp"

namespace warren::transport {

void openssl::expect(bool succeeded, std::string_view task) {
  if (!succeeded)
    throw std::runtime_error(fmt::format("cannot {} ({})", task, take_tls_error("TLS error")));
}

std::string openssl::key_fingerprint(const X509* certificate) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  expect(certificate != nullptr &&
             X509_pubkey_digest(certificate, EVP_sha256(), digest.data(), nullptr) == 1,
         "read a certificate's key");
  return to_hex(std::string(digest.begin(), digest.end()));
}

namespace {

using openssl::expect;
using openssl::key_fingerprint;
using openssl::Owned;

TlsContext make_context(TlsRole role) {
  TlsContext context(
      SSL_CTX_new(role == TlsRole::server ? TLS_server_method() : TLS_client_method()),
      SSL_CTX_free);
  expect(context && SSL_CTX_set_min_proto_version(context.get(), TLS1_3_VERSION) == 1,
         "set up TLS");
  add_identity_extension(*context, role);
  return context;
}

// Without this callback, OpenSSL would ask at the terminal for the password of an encrypted key.
int give_no_password(char* /*buffer*/, int /*size*/, int /*is_writing*/, void* /*data*/) {
  return -1;
}

bool use_pem(SSL_CTX* context, const std::string& pem) {
  const auto from_the_start = [&] {
    return Owned<BIO, BIO_free_all>(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  };
  const auto chain = from_the_start();
  const auto next = [&] {
    return Owned<X509, X509_free>(
        PEM_read_bio_X509(chain.get(), nullptr, give_no_password, nullptr));
  };
  if (SSL_CTX_use_certificate(context, next().get()) != 1) return false;
  while (const auto issuer = next()) SSL_CTX_add1_chain_cert(context, issuer.get());
  ERR_clear_error();
  const Owned<EVP_PKEY, EVP_PKEY_free> key(
      PEM_read_bio_PrivateKey(from_the_start().get(), nullptr, give_no_password, nullptr));
  return SSL_CTX_use_PrivateKey(context, key.get()) == 1 && SSL_CTX_check_private_key(context) == 1;
}

}  // namespace

std::string make_key_and_certificate() {
  constexpr long century_seconds = 100L * 365 * 24 * 60 * 60;
  const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  const Owned<X509, X509_free> owned(X509_new());
  const Owned<BIO, BIO_free_all> pem(BIO_new(BIO_s_mem()));
  expect(key && owned && pem, "make a key");

  X509* const certificate = owned.get();
  X509_NAME* const name = X509_get_subject_name(certificate);
  const auto* const common_name = reinterpret_cast<const unsigned char*>("warren");
  expect(X509_set_version(certificate, X509_VERSION_3) == 1 &&
             ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
             X509_gmtime_adj(X509_getm_notBefore(certificate), 0) != nullptr &&
             X509_gmtime_adj(X509_getm_notAfter(certificate), century_seconds) != nullptr &&
             X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) == 1 &&
             X509_set_issuer_name(certificate, name) == 1 &&
             X509_set_pubkey(certificate, key.get()) == 1 &&
             X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
             PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr,
                                      nullptr) == 1 &&
             PEM_write_bio_X509(pem.get(), certificate) == 1,
         "make a certificate");

  std::string text(BIO_ctrl_pending(pem.get()), '\0');
  BIO_read(pem.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

TlsContext server_tls(const std::string& pem, const std::string& source) {
  TlsContext context = make_context(TlsRole::server);
  expect(use_pem(context.get(), pem), "use the key and certificate in " + source);
  SSL_CTX_set_num_tickets(context.get(), 0);  // Our clients never resume a TLS session.
  return context;
}

TlsContext server_tls(const std::filesystem::path& pem_file) {
  if (!read_file(pem_file)) {
    write_private_file(pem_file, make_key_and_certificate(), IfPresent::keep);
  }
  return server_tls(read_file(pem_file).value_or(""),
                    pem_file.string() +
                        "; restore that file. If you delete it, the server gets a new identity, "
                        "which its players must accept");
}

std::string take_tls_error(const char* otherwise) {
  const char* const reason = ERR_reason_error_string(ERR_peek_error());
  ERR_clear_error();
  return reason != nullptr ? reason : otherwise;
}

TlsContext client_tls(const std::string& host) {
  TlsContext context = make_context(TlsRole::client);
  // A failure to load the system's certificate authorities is ignored, since a client can still pin
  // the server's key.
  SSL_CTX_set_default_verify_paths(context.get());
  X509_VERIFY_PARAM* const checks = SSL_CTX_get0_param(context.get());
  expect(X509_VERIFY_PARAM_set1_ip_asc(checks, host.c_str()) == 1 ||
             X509_VERIFY_PARAM_set1_host(checks, host.c_str(), 0) == 1,
         "set up TLS");
  ERR_clear_error();
  return context;
}

PeerCertificate peer_of(const SSL& connection) {
  return {.fingerprint = key_fingerprint(SSL_get0_peer_certificate(&connection)),
          .trusted_by_system = SSL_get_verify_result(&connection) == X509_V_OK,
          .identity = proved_identity(connection)};
}

std::string fingerprint_of(const TlsContext& server) {
  return key_fingerprint(SSL_CTX_get0_certificate(server.get()));
}

}  // namespace warren::transport
