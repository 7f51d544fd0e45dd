#include "net/tcp_ports.hpp"

#include <utility>
#include <vector>

#include <boost/asio/ip/v6_only.hpp>
#include <fmt/core.h>

#include "net/own_address.hpp"
#include "transport/page_ports.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

Acceptor bound_to(asio::io_context& io, tcp::endpoint endpoint) {
  Acceptor acceptor(io);
  if (endpoint.address() == asio::ip::address_v6::any()) {
    error_code has_no_ipv6;
    if (acceptor.open(tcp::v6(), has_no_ipv6)) {
      endpoint.address(asio::ip::address_v4::any());
    } else {
      acceptor.set_option(asio::ip::v6_only(false));
    }
  }
  if (!acceptor.is_open()) acceptor.open(endpoint.protocol());
  acceptor.set_option(Acceptor::reuse_address(true));
  acceptor.bind(endpoint);
  return acceptor;
}

Acceptor bind_port(EventLoop& loop, const Address& address, std::string_view setting) {
  try {
    const auto endpoints = tcp::resolver(loop.io()).resolve(
        address.host, std::to_string(address.port), tcp::resolver::passive);
    return bound_to(loop.io(), endpoints.begin()->endpoint());
  } catch (const boost::system::system_error& error) {
    const bool taken = error.code() == asio::error::address_in_use;
    throw std::runtime_error(fmt::format(
        "cannot listen on {}: {}", to_string(address),
        taken ? fmt::format("that port is already in use. Stop the program that has it, or choose "
                            "another with {} HOST:PORT.",
                            setting)
              : fmt::format("{}. Give {} an address of this machine, and a port above 1023.",
                            error.code().message(), setting)));
  }
}

bool covers(const tcp::endpoint& wide, const tcp::endpoint& other) {
  if (!wide.address().is_unspecified()) return wide == other;
  return wide.port() == other.port() && (wide.address().is_v6() || other.address().is_v4());
}

// The setting `lan` uses only IPv4, since a home network's IPv6 addresses are public ones.
Address widened(const Address& address, const settings::Settings& settings) {
  return settings.lan && is_loopback(address) ? Address{"0.0.0.0", address.port} : address;
}

}  // namespace

Address address_of(const Acceptor& acceptor) {
  const tcp::endpoint endpoint = acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

TcpPorts::TcpPorts(EventLoop& loop, const settings::Settings& settings) : game(loop.io()) {
  // The kernel lets sockets share a port until one of them listens, so clashes are checked here.
  std::vector<std::pair<tcp::endpoint, std::string_view>> taken;
  const auto bind_unique = [&](const Address& address, std::string_view setting) {
    Acceptor acceptor = bind_port(loop, address, setting);
    const tcp::endpoint endpoint = acceptor.local_endpoint();
    for (const auto& [earlier, its_setting] : taken) {
      if (covers(earlier, endpoint) || covers(endpoint, earlier)) {
        throw std::runtime_error(fmt::format("{} and {} both ask for port {}. Give each its own.",
                                             its_setting, setting, endpoint.port()));
      }
    }
    taken.emplace_back(endpoint, setting);
    return acceptor;
  };
  game = bind_unique(widened(settings.listen, settings), "--listen");
  if (settings.http) web = bind_unique(widened(*settings.http, settings), "--http");
  if (settings.metrics) metrics = bind_unique(*settings.metrics, "--metrics");
  for (std::uint16_t port = transport::usual_page_port; settings.lan && !web; ++port) {
    try {
      web = bind_unique({"0.0.0.0", port}, "--http");
    } catch (const std::runtime_error&) {
      if (port == transport::last_page_port) throw;
    }
  }
  if (!settings.store.empty()) {
    cluster = bind_unique(settings.cluster_listen.value_or(Address{settings.listen.host, 0}),
                          "cluster_listen");
  }
}

void TcpPorts::open() {
  game.listen();
  for (std::optional<Acceptor>* const other : {&web, &metrics, &cluster}) {
    if (*other) (*other)->listen();
  }
}

std::string TcpPorts::lines(const settings::Settings& settings) const {
  std::string text = fmt::format("listening on {}\n", to_string(address_of(game)));
  if (metrics)
    text += fmt::format("metrics on http://{}/metrics\n", to_string(address_of(*metrics)));
  if (!web) return text;
  const Address page = address_of(*web);
  text += fmt::format("web page on http://{}/\n", to_string(connect_address_for(page)));
  if (settings.public_url)
    return text + fmt::format("friends open {}\n", to_string(*settings.public_url));
  if (const std::optional<Address> own = own_address(page))
    text += fmt::format("friends on your network open http://{}/\n", to_string(*own));
  return text;
}

}  // namespace warren::net
