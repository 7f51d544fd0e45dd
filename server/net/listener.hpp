// Accepts connections on some ports, deals them out to the lanes, and keeps count of them until
// they end. It lives on lane 0.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "net/asio_runtime.hpp"
#include "net/tcp_ports.hpp"

namespace warren::net {

class Listener {
 public:
  struct Handler {
    boost::asio::awaitable<void> coroutine;  // It is run on the socket's lane.
    service::Task disconnect;
  };
  using Socket = boost::asio::ip::tcp::socket;
  using HandlerFactory = std::function<Handler(EventLoop&, Socket, std::uint64_t id)>;

  // The task is run whenever the last visitor goes.
  Listener(AsioRuntime& runtime, service::Task when_empty)
      : runtime_(runtime), when_empty_(std::move(when_empty)) {}

  void accept_on(Acceptor acceptor, HandlerFactory receive);
  // It takes no more. Those that it has go on.
  void close();
  void disconnect_all();
  [[nodiscard]] std::size_t connection_count() const { return connections_.size(); }

 private:
  boost::asio::awaitable<void> accept_all(Acceptor& acceptor, HandlerFactory receive);
  void start(EventLoop& loop, Handler visitor);

  AsioRuntime& runtime_;
  service::Task when_empty_;
  std::list<Acceptor> acceptors_;
  std::map<std::uint64_t, service::Task> connections_;  // How to end each.
  std::uint64_t last_id_ = 0;
};

}  // namespace warren::net
