// Reads the escapes of a link, such as "%C3%A9".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/numbers.hpp"

namespace warren {

// A '%' that starts no escape stays as it is. The result may not be valid UTF-8.
[[nodiscard]] inline std::string percent_decoded(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto byte = text.size() >= 3 && text.front() == '%'
                          ? parse_integer<unsigned char>(text.substr(1, 2), 16)
                          : std::nullopt;
    plain += byte ? static_cast<char>(*byte) : text.front();
    text.remove_prefix(byte ? 3 : 1);
  }
  return plain;
}

}  // namespace warren
