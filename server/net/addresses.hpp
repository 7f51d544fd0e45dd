// Finds the IP addresses at the two ends of a socket.
#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "core/network.hpp"

namespace warren::net {

[[nodiscard]] inline IpAddress ip_address_of(const boost::asio::ip::tcp::endpoint& endpoint) {
  namespace ip = boost::asio::ip;
  const ip::address address = endpoint.address();
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

[[nodiscard]] inline IpAddress peer_of(const boost::asio::ip::tcp::socket& socket) {
  boost::system::error_code gone;
  return ip_address_of(socket.remote_endpoint(gone));
}

[[nodiscard]] inline IpAddress local_address_of(const boost::asio::ip::tcp::socket& socket) {
  boost::system::error_code gone;
  return ip_address_of(socket.local_endpoint(gone));
}

}  // namespace warren::net
