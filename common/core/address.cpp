#include "core/address.hpp"

#include <regex>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren {

Address parse_address(std::string_view text) {
  constexpr std::size_t max_host_bytes = 200;
  constexpr std::size_t max_address_bytes = max_host_bytes + std::string_view("[]:65535").size();
  // A name or IPv4 address, or IPv6 in brackets, and perhaps a port; or else bare IPv6.
  static const std::regex form(
      R"((?:(\w[\w.-]*)|\[([\da-f]*:[\da-f:.]*)\])(?::(\d{1,5}))?|([\da-f]*:[\da-f]*:[\da-f:.]*))");
  const std::string lower = fold_name(text);
  std::smatch parts;
  if (lower.size() <= max_address_bytes && std::regex_match(lower, parts, form)) {
    const int port = parts[3].matched ? std::stoi(parts[3]) : default_port;
    const std::string host = parts.str(1) + parts.str(2) + parts.str(4);
    if (port <= UINT16_MAX && host.size() <= max_host_bytes) {
      return {host, static_cast<std::uint16_t>(port)};
    }
  }
  throw UsageError(fmt::format(
      "\"{}\" is not an address. Write HOST or HOST:PORT with a port up to 65535, like {}",
      printable(text), to_string(Address{})));
}

std::string to_string(const Address& address) {
  const bool is_ipv6 = address.host.find(':') != std::string::npos;
  return fmt::format("{}:{}", is_ipv6 ? '[' + address.host + ']' : address.host, address.port);
}

bool is_loopback(const Address& address) {
  const std::string& host = address.host;
  return host == "localhost" || host == "::1" ||
         (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

bool is_wildcard(const Address& address) {
  return address.host == "0.0.0.0" || address.host == "::";
}

AddressScope scope_of(const Address& address) {
  static const std::regex local(
      R"((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+)"
      R"(|(f[cd][\da-f]{2}|fe80):.*|[^.:]+|.*\.(local|lan|internal|home\.arpa))");
  if (is_loopback(address) || is_wildcard(address)) return AddressScope::machine;
  return std::regex_match(address.host, local) ? AddressScope::network : AddressScope::anywhere;
}

}  // namespace warren
