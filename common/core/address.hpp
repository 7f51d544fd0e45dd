// The host name and port of a server, and their text form.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warren {

inline constexpr std::uint16_t default_port = 9277;
inline constexpr std::uint16_t ssh_port = 22;

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;
  friend bool operator==(const Address&, const Address&) = default;
};

// Parses HOST, HOST:PORT or [IPV6]:PORT. Throws UsageError for anything else.
[[nodiscard]] Address parse_address(std::string_view text);
[[nodiscard]] std::string to_string(const Address& address);
[[nodiscard]] bool is_loopback(const Address& address);
// True for 0.0.0.0 and ::, which a server can listen on but a client cannot be told to connect to.
[[nodiscard]] bool is_wildcard(const Address& address);

// Returns the address by which a client on the same machine reaches a listener.
[[nodiscard]] inline Address connect_address_for(const Address& listening) {
  return is_wildcard(listening) ? Address{.port = listening.port} : listening;
}

// From where an address can be reached, judged by its spelling alone.
enum class AddressScope : std::uint8_t { machine, network, anywhere };
[[nodiscard]] AddressScope scope_of(const Address& address);

}  // namespace warren
