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

// They are taken before the data is touched, since a port in use is the likeliest mistake. They are
// opened last, since a client that waits for its local server takes that to mean it has started.
struct TcpPorts {
  // It throws with advice about the setting that is at fault. [::] is IPv4 as well.
  TcpPorts(EventLoop& loop, const settings::Settings& settings);

  void open();
  // Where each is, for the host to read.
  [[nodiscard]] std::string lines() const;

  Acceptor game;
  std::optional<Acceptor> web;
  std::optional<Acceptor> metrics;
  std::optional<Acceptor> cluster;
};

}  // namespace warren::net
