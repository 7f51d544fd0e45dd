// What a listener shows of itself, and asks of those who vouch for a visitor.
#pragma once

#include <string>

#include "settings/settings.hpp"
#include "transport/tls.hpp"

namespace warren::ops {

struct Credentials {
  transport::TlsContext tls;  // Null without TLS.
  std::string fingerprint;    // Of the certificate that is shown. Empty without TLS.
  std::string secret;         // Empty if nobody may vouch.
  std::string identity;       // The fingerprint that players' clients know the server by.
};

// The host's own key and certificate in PEM form, or empty. Any fault in them is a UsageError.
[[nodiscard]] std::string own_certificate(const settings::Settings& settings);
// Likewise.
[[nodiscard]] std::string gateway_secret(const settings::Settings& settings);

// For players. The identity is the key of the cluster's certificate, or else of the data folder's.
// That certificate is also the one that is shown, unless the host has set their own.
[[nodiscard]] Credentials public_credentials(const settings::Settings& settings,
                                             const Credentials& cluster);

}  // namespace warren::ops
