// The TCP ports that a server's settings ask for.
#pragma once

#include <optional>
#include <string>

#include <boost/asio/ip/tcp.hpp>

#include "core/address.hpp"
#include "net/event_loop.hpp"
#include "settings/settings.hpp"

namespace warren::net {

using Acceptor = boost::asio::ip::tcp::acceptor;

[[nodiscard]] Address address_of(const Acceptor& acceptor);

// The ports are bound before the data is touched, since a port in use is the likeliest mistake.
// They start listening last, since a client that is waiting for its local server takes an open port
// to mean that the server is ready.
struct TcpPorts {
  // Binds the ports. Throws with advice about the setting that is at fault. The address [::] covers
  // IPv4 as well.
  TcpPorts(EventLoop& loop, const settings::Settings& settings);

  // Starts listening on every port.
  void open();
  // Returns the lines that tell the host where the server is listening.
  [[nodiscard]] std::string lines(const settings::Settings& settings) const;

  Acceptor game;
  std::optional<Acceptor> web;
  std::optional<Acceptor> metrics;
  std::optional<Acceptor> cluster;
};

}  // namespace warren::net
