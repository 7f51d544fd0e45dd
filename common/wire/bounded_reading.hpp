// Reads the values of a diff so that no server can make a view invalid or unbounded.
#pragma once

#include <string>

#include "wire/diff.hpp"

namespace warren::wire {

// A newer server may send enum values that we do not know. Those become the enum's first value.
template <class Enum>
[[nodiscard]] Enum known_enum(int number, int last_known) {
  return static_cast<Enum>(number >= 0 && number <= last_known ? number : 0);
}

[[nodiscard]] inline std::string truncated(const std::string& text) {
  return text.substr(0, max_view_text_bytes);
}

}  // namespace warren::wire
