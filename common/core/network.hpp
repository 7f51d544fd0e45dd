// Ranges of IP addresses, as people write them: 203.0.113.7, 10.0.0.0/8 or 2001:db8::/32.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace warren {

// An IPv4 address is kept in its IPv4-mapped IPv6 form, so that one address is always the same
// bytes.
using IpAddress = std::array<unsigned char, 16>;

struct Network {
  IpAddress first{};
  int bits = 128;

  [[nodiscard]] bool overlaps(const Network& other) const;
  friend bool operator==(const Network&, const Network&) = default;
};

[[nodiscard]] std::optional<IpAddress> parse_ip_address(std::string_view text);
// Throws UsageError for anything but an address or a range.
[[nodiscard]] Network parse_network(std::string_view text);
[[nodiscard]] std::string to_string(const Network& network);
[[nodiscard]] bool is_in_any_network(const IpAddress& address, std::span<const Network> networks);

// Returns the key by which limits and bans count a client: a whole IPv4 address, or the first 64
// bits of an IPv6 address, since one subscriber can choose the other 64 freely.
[[nodiscard]] std::string address_key_of(const IpAddress& address);
// Returns the range that a key from address_key_of() covers, or nullopt if the text is no such key.
[[nodiscard]] std::optional<Network> range_of_address_key(std::string_view address_key);

}  // namespace warren
