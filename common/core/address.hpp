// Where a server listens, as people write it.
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

// HOST, HOST:PORT or [IPV6]:PORT. Anything else is a UsageError.
[[nodiscard]] Address parse_address(std::string_view text);
[[nodiscard]] std::string to_string(const Address& address);
[[nodiscard]] bool is_loopback(const Address& address);
// All the addresses of a machine, to listen on. Nobody can be told to connect to it.
[[nodiscard]] bool is_wildcard(const Address& address);

// How a client on the same machine connects to a listener.
[[nodiscard]] inline Address connect_address_for(const Address& listening) {
  return is_wildcard(listening) ? Address{.port = listening.port} : listening;
}

// From how far away an address can be used, as far as its spelling shows.
enum class AddressScope : std::uint8_t { machine, network, anywhere };
[[nodiscard]] AddressScope scope_of(const Address& address);

}  // namespace warren
