// Quoting for the commands that the client tells a player to type.
#pragma once

#include <string>

namespace warren::client {

// Quotes an address or an invite if it needs that. A shell would take the brackets of an IPv6
// address for a pattern.
[[nodiscard]] inline std::string quoted_for_shell(const std::string& text) {
  return text.starts_with('[') ? "'" + text + "'" : text;
}

}  // namespace warren::client
