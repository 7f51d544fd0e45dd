// The address of a web page, such as https://example.org/warren/.
#pragma once

#include <string>
#include <string_view>

#include "core/address.hpp"

namespace warren::settings {

struct WebUrl {
  bool is_https = false;
  Address address;
  std::string path = "/";  // It starts and ends with a slash.
};

// Throws UsageError for anything but http:// or https://, a host, and perhaps a port and a path.
[[nodiscard]] WebUrl parse_web_url(std::string_view text);
// Returns HOST or HOST:PORT as a browser writes it, which is without the scheme's usual port.
[[nodiscard]] std::string authority_of(const WebUrl& url);
[[nodiscard]] std::string to_string(const WebUrl& url);

}  // namespace warren::settings
