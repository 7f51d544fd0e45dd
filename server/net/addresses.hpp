// Finds the IP address of the other end of a socket.
#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "core/network.hpp"

namespace warren::net {

[[nodiscard]] inline IpAddress peer_of(const boost::asio::ip::tcp::socket& socket) {
  namespace ip = boost::asio::ip;
  boost::system::error_code gone;
  const ip::address address = socket.remote_endpoint(gone).address();
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

}  // namespace warren::net
