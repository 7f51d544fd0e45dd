// One client's socket, from its handshake to the line that logs its end.
#pragma once

#include <memory>
#include <string>

#include "host/ports.hpp"
#include "wire/channel.hpp"

namespace warren {

class Lobby;

class Connection : public Outbox {
 public:
  // The socket's executor must be a strand of its own.
  Connection(asio::ip::tcp::socket socket, const TlsContext& tls, std::uint64_t id);

  void send(Frame frame) override;
  void close(std::string reason) override;

  // Run it on the socket's executor.
  static asio::awaitable<void> serve(std::shared_ptr<Connection> self, Lobby& lobby);

 private:
  std::string label_;
  asio::any_io_executor strand_;
  std::shared_ptr<Channel> channel_;
};

}  // namespace warren
