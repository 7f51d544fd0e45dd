// Strict parsing of integers.
#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace warren {

// Returns nullopt unless the whole text is one number that the type can hold.
template <std::integral Number = int>
[[nodiscard]] std::optional<Number> parse_integer(std::string_view text, int base = 10) {
  Number number{};
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number, base);
  if (error != std::errc{} || stop != text.end()) return std::nullopt;
  return number;
}

}  // namespace warren
