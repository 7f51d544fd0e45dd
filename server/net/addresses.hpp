// Who is at the other end of a socket.
#pragma once

#include <array>

#include <boost/asio/ip/tcp.hpp>

namespace warren {

// IPv4 in its IPv6 form, so that one address is always the same bytes.
[[nodiscard]] inline std::array<unsigned char, 16> bytes_of(
    const boost::asio::ip::address& address) {
  namespace ip = boost::asio::ip;
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

[[nodiscard]] inline std::array<unsigned char, 16> peer_of(
    const boost::asio::ip::tcp::socket& socket) {
  boost::system::error_code gone;
  return bytes_of(socket.remote_endpoint(gone).address());
}

}  // namespace warren
