#include "ops/credentials.hpp"

#include "core/errors.hpp"
#include "store/data_folder.hpp"
#include "toml/toml_table.hpp"
#include "transport/tls_identity.hpp"
#include "transport/shared_secret.hpp"

namespace warren {

std::string own_certificate(const Settings& settings) {
  const std::string certificate = settings.certificate;
  const std::string key = settings.certificate_key;
  if (certificate.empty()) return "";
  std::string pem = read_source_file(certificate).text;
  if (!key.empty()) pem += '\n' + read_source_file(key).text;
  try {
    static_cast<void>(server_tls(pem, key.empty() ? certificate : certificate + " and " + key));
  } catch (const std::runtime_error& error) {
    throw UsageError(error.what());
  }
  return pem;
}

std::string gateway_secret(const Settings& settings) {
  const std::string file = settings.gateway_secret;
  return file.empty() ? "" : read_secret_file(file);
}

Credentials public_credentials(const Settings& settings, const Credentials& cluster) {
  Credentials credentials{.secret = gateway_secret(settings)};
  if (settings.plain) return credentials;
  const std::string own = own_certificate(settings);
  const TlsContext identity = cluster.tls ? cluster.tls : server_tls(certificate_in(settings.data));
  credentials.tls = own.empty() ? identity : server_tls(own, settings.certificate);
  if (!own.empty()) set_identity(credentials.tls, identity);
  credentials.identity = fingerprint_of(identity);
  credentials.fingerprint = fingerprint_of(credentials.tls);
  return credentials;
}

}  // namespace warren
