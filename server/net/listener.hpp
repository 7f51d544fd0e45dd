// Accepts connections on some ports, spreads them over the event loops, and tracks them until they
// end. Call its methods only on event loop 0.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <utility>
#include <vector>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "net/asio_runtime.hpp"
#include "net/tcp_ports.hpp"

namespace warren::net {

class Listener {
 public:
  struct Handler {
    boost::asio::awaitable<void> coroutine;  // Runs on the socket's event loop.
    service::Task disconnect;
  };
  using Socket = boost::asio::ip::tcp::socket;
  using HandlerFactory = std::function<Handler(EventLoop&, Socket, std::uint64_t id)>;

  // `when_empty` is run whenever the last open connection ends.
  Listener(AsioRuntime& runtime, service::Task when_empty)
      : runtime_(runtime), when_empty_(std::move(when_empty)) {}

  // If `only_from` is not empty, a connection from any other network is closed at once.
  void accept_on(Acceptor acceptor, HandlerFactory make_handler,
                 std::vector<Network> only_from = {});
  // Stops accepting. Connections that are already open carry on.
  void close();
  void disconnect_all();
  [[nodiscard]] std::size_t connection_count() const { return connections_.size(); }

 private:
  boost::asio::awaitable<void> accept_all(Acceptor& acceptor, HandlerFactory make_handler,
                                          std::vector<Network> only_from);
  void start(EventLoop& loop, Handler handler);

  AsioRuntime& runtime_;
  service::Task when_empty_;
  std::list<Acceptor> acceptors_;
  // The task that disconnects each open connection, keyed by its id.
  std::map<std::uint64_t, service::Task> connections_;
  std::uint64_t last_id_ = 0;
};

}  // namespace warren::net
