#include "ops/credentials.hpp"

#include "core/errors.hpp"
#include "store/data_folder.hpp"
#include "toml/toml_table.hpp"
#include "transport/shared_secret.hpp"
#include "transport/tls_identity.hpp"

namespace warren::ops {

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
  return credentials;
}

}  // namespace warren::ops
