#include "upkeep/credentials.hpp"

#include "core/errors.hpp"
#include "store/data_folder.hpp"
#include "toml/toml_table.hpp"
#include "wire/vouching.hpp"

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
  if (const std::string own = own_certificate(settings); !own.empty()) {
    credentials.tls = server_tls(own, settings.certificate);
  } else {
    credentials.tls = cluster.tls ? cluster.tls : server_tls(certificate_in(settings.data));
  }
  credentials.fingerprint = fingerprint_of(credentials.tls);
  return credentials;
}

}  // namespace warren
