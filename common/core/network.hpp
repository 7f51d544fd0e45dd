// Ranges of IP addresses, as people write them: 203.0.113.7, 10.0.0.0/8 or 2001:db8::/32.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace warren {

// IPv4 is in its IPv6 form, so that one address is always the same bytes.
using IpAddress = std::array<unsigned char, 16>;

struct Network {
  IpAddress first{};
  int bits = 128;

  [[nodiscard]] bool overlaps(const Network& other) const;
  friend bool operator==(const Network&, const Network&) = default;
};

[[nodiscard]] std::optional<IpAddress> parse_ip_address(std::string_view text);
// Anything but an address or a range is a UsageError.
[[nodiscard]] Network parse_network(std::string_view text);
[[nodiscard]] std::string to_string(const Network& network);
[[nodiscard]] bool is_in_any_network(const IpAddress& address, std::span<const Network> networks);

// What limits and bans count a visitor by: an IPv4 address, or the first 64 bits of an IPv6 one,
// since every household has all of the rest to choose from.
[[nodiscard]] std::string address_key_of(const IpAddress& address);
// The same again as a range. Nothing if the text is no household.
[[nodiscard]] std::optional<Network> range_of_address_key(std::string_view address_key);

}  // namespace warren
