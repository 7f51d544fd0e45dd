// A listener's TLS certificate, and the secret that it requires of a gateway or another server that
// connects on a client's behalf.
#pragma once

#include <string>

#include "settings/settings.hpp"
#include "transport/tls.hpp"

namespace warren::ops {

struct Credentials {
  transport::TlsContext tls;         // Null without TLS.
  std::string fingerprint;           // Of the certificate that is presented. Empty without TLS.
  std::string secret;                // Empty if nobody may connect on a client's behalf.
  std::string identity;              // The fingerprint that players' clients know the server by.
  bool has_own_certificate = false;  // The certificate is one that the settings name.
  bool is_trusted = false;           // This system's certificate authorities vouch for it.
};

// True if the certificate is the host's own, and is for that name or IP address.
[[nodiscard]] bool covers(const Credentials& credentials, const std::string& host);

// Returns the key and certificate that the settings name, in PEM form, or an empty string if they
// name none. Throws UsageError if the files are faulty.
[[nodiscard]] std::string own_certificate(const settings::Settings& settings);
// Returns the secret in the file that the setting `gateway_secret` names, or an empty string if it
// names none. Throws UsageError if the file is faulty.
[[nodiscard]] std::string gateway_secret(const settings::Settings& settings);

// Returns the credentials of the port that players connect to. The server's identity is the key of
// the cluster's certificate, or else of the data folder's. That certificate is also the one
// presented, unless the host has set their own.
[[nodiscard]] Credentials public_credentials(const settings::Settings& settings,
                                             const Credentials& cluster);

}  // namespace warren::ops
