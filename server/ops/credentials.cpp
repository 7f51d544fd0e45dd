#include "ops/credentials.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "core/errors.hpp"
#include "store/data_folder.hpp"
#include "toml/toml_table.hpp"
#include "transport/shared_secret.hpp"
#include "transport/tls_identity.hpp"
#include "transport/tls_support.hpp"

namespace warren::ops {
namespace {

bool is_trusted_by_system(const transport::TlsContext& tls) {
  using transport::openssl::Owned;
  const Owned<X509_STORE, X509_STORE_free> authorities(X509_STORE_new());
  const Owned<X509_STORE_CTX, X509_STORE_CTX_free> check(X509_STORE_CTX_new());
  STACK_OF(X509)* chain = nullptr;
  SSL_CTX_get0_chain_certs(tls.get(), static_cast<void*>(&chain));
  const bool is_trusted = authorities && check &&
                          X509_STORE_set_default_paths(authorities.get()) == 1 &&
                          X509_STORE_CTX_init(check.get(), authorities.get(),
                                              SSL_CTX_get0_certificate(tls.get()), chain) == 1 &&
                          X509_verify_cert(check.get()) == 1;
  ERR_clear_error();
  return is_trusted;
}

}  // namespace

// Browsers look only at a certificate's alternative names, and never at its subject.
bool covers(const Credentials& credentials, const std::string& host) {
  if (!credentials.has_own_certificate) return false;
  X509* const certificate = SSL_CTX_get0_certificate(credentials.tls.get());
  if (parse_ip_address(host)) return X509_check_ip_asc(certificate, host.c_str(), 0) == 1;
  return X509_check_host(certificate, host.data(), host.size(), X509_CHECK_FLAG_NEVER_CHECK_SUBJECT,
                         nullptr) == 1;
}

std::string own_certificate(const settings::Settings& settings) {
  const std::string certificate = settings.certificate;
  const std::string key = settings.certificate_key;
  if (certificate.empty()) return "";
  std::string pem = toml::read_source_file(certificate).text;
  if (!key.empty()) pem += '\n' + toml::read_source_file(key).text;
  try {
    static_cast<void>(
        transport::server_tls(pem, key.empty() ? certificate : certificate + " and " + key));
  } catch (const std::runtime_error& error) {
    throw UsageError(error.what());
  }
  return pem;
}

std::string gateway_secret(const settings::Settings& settings) {
  const std::string file = settings.gateway_secret;
  return file.empty() ? "" : transport::read_secret_file(file);
}

Credentials public_credentials(const settings::Settings& settings, const Credentials& cluster) {
  Credentials credentials{.secret = gateway_secret(settings)};
  if (settings.plain) return credentials;
  const std::string own = own_certificate(settings);
  const transport::TlsContext identity =
      cluster.tls ? cluster.tls : transport::server_tls(store::certificate_in(settings.data));
  credentials.tls = own.empty() ? identity : transport::server_tls(own, settings.certificate);
  if (!own.empty()) transport::set_identity(credentials.tls, identity);
  credentials.identity = transport::fingerprint_of(identity);
  credentials.fingerprint = transport::fingerprint_of(credentials.tls);
  credentials.has_own_certificate = !own.empty();
  credentials.is_trusted = !own.empty() && is_trusted_by_system(credentials.tls);
  return credentials;
}

}  // namespace warren::ops
