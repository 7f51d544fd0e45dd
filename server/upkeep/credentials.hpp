// What a listener shows of itself, and asks of those who vouch for a visitor.
#pragma once

#include <string>

#include "settings/settings.hpp"
#include "wire/tls.hpp"

namespace warren {

struct Credentials {
  TlsContext tls;           // Null without TLS.
  std::string fingerprint;  // Empty likewise.
  std::string secret;       // Empty if nobody may vouch.
};

// The host's own key and certificate in PEM form, or empty. Any fault in them is a UsageError.
[[nodiscard]] std::string own_certificate(const Settings& settings);
// Likewise.
[[nodiscard]] std::string gateway_secret(const Settings& settings);

// For players. The host's own certificate comes first, then a cluster's, then the data folder's.
[[nodiscard]] Credentials public_credentials(const Settings& settings, const Credentials& cluster);

}  // namespace warren
