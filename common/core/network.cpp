#include "core/network.hpp"

#include <algorithm>

#include <arpa/inet.h>
#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

constexpr Network all_of_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};
constexpr int ipv4_start = all_of_ipv4.bits / 8;

IpAddress first_bits(IpAddress address, int bits) {
  for (unsigned char& byte : address) {
    byte &= static_cast<unsigned char>(0xFF00 >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
  return address;
}

bool is_ipv4(const Network& network) {
  return network.bits >= all_of_ipv4.bits &&
         first_bits(network.first, all_of_ipv4.bits) == all_of_ipv4.first;
}

Network subscriber_network(const IpAddress& address) {
  return is_ipv4({address}) ? Network{address} : Network{first_bits(address, 64), 64};
}

}  // namespace

bool Network::overlaps(const Network& other) const {
  // IPv4 and IPv6 ranges never overlap. Otherwise ::/64, the address key of ::1, would cover all of
  // IPv4.
  if (is_ipv4(*this) != is_ipv4(other)) return false;
  const int shared = std::min(bits, other.bits);
  return first_bits(first, shared) == first_bits(other.first, shared);
}

std::optional<IpAddress> parse_ip_address(std::string_view text) {
  const std::string whole(text);
  if (whole.find('\0') != std::string::npos) return std::nullopt;
  IpAddress address = all_of_ipv4.first;
  if (inet_pton(AF_INET, whole.c_str(), &address[ipv4_start]) == 1) return address;
  if (inet_pton(AF_INET6, whole.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

Network parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<IpAddress> first = parse_ip_address(text.substr(0, slash));
  const int max_bits = text.find(':') == std::string_view::npos ? 32 : 128;
  const int bits = slash == std::string_view::npos
                       ? max_bits
                       : parse_integer(text.substr(slash + 1)).value_or(-1);
  if (!first || bits < 0 || bits > max_bits) {
    throw UsageError(fmt::format(
        "\"{}\" is not an IP address or a range, such as 203.0.113.7, 10.0.0.0/8 or 2001:db8::/32",
        printable(text)));
  }
  const Network network{first_bits(*first, bits + 128 - max_bits), bits + 128 - max_bits};
  if (network.first == *first) return network;
  throw UsageError(fmt::format("\"{}\" could mean {} or {}. Write one of those", text,
                               to_string(Network{*first}), to_string(network)));
}

std::string to_string(const Network& network) {
  const bool as_ipv4 = is_ipv4(network);
  std::array<char, INET6_ADDRSTRLEN> buffer{};
  const char* const text =
      inet_ntop(as_ipv4 ? AF_INET : AF_INET6, &network.first[as_ipv4 ? ipv4_start : 0],
                buffer.data(), buffer.size());
  if (network.bits == 128) return text;
  return fmt::format("{}/{}", text, network.bits - (as_ipv4 ? all_of_ipv4.bits : 0));
}

bool is_in_any_network(const IpAddress& address, std::span<const Network> networks) {
  return std::ranges::any_of(networks,
                             [&](const Network& network) { return network.overlaps({address}); });
}

std::string address_key_of(const IpAddress& address) {
  return to_string(subscriber_network(address));
}

std::optional<Network> range_of_address_key(std::string_view address_key) {
  const std::optional<IpAddress> first =
      parse_ip_address(address_key.substr(0, address_key.find('/')));
  return first ? std::optional(subscriber_network(*first)) : std::nullopt;
}

}  // namespace warren
