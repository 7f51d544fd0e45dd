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

namespace warren {

class Listener {
 public:
  struct Visitor {
    boost::asio::awaitable<void> story;  // It is run on the socket's lane.
    Task see_off;
  };
  using Socket = boost::asio::ip::tcp::socket;
  using Receive = std::function<Visitor(Lane&, Socket, std::uint64_t id)>;

  // The task is run whenever the last visitor goes.
  Listener(AsioMachine& machine, Task when_empty)
      : machine_(machine), when_empty_(std::move(when_empty)) {}

  void accept_on(Acceptor acceptor, Receive receive);
  // It takes no more. Those that it has go on.
  void close();
  void see_all_off();
  [[nodiscard]] std::size_t visitors() const { return visitors_.size(); }

 private:
  boost::asio::awaitable<void> accept_all(Acceptor& acceptor, Receive receive);
  void admit(Lane& lane, Visitor visitor);

  AsioMachine& machine_;
  Task when_empty_;
  std::list<Acceptor> acceptors_;
  std::map<std::uint64_t, Task> visitors_;  // How to end each.
  std::uint64_t last_id_ = 0;
};

}  // namespace warren
