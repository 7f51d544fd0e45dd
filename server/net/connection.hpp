// One client's socket, from its handshake to the line that logs its end.
#pragma once

#include <memory>
#include <string>

#include "host/ports.hpp"
#include "wire/channel.hpp"

namespace warren {

class Accounts;
class Lobby;

class Connection : public Outbox {
 public:
  // The socket's executor must be a strand of its own.
  Connection(asio::ip::tcp::socket socket, const TlsContext& tls, const Settings& settings,
             std::uint64_t id, std::string address);

  void send(Frame frame) override;
  void close(std::string reason) override;

  // Run one of these on the socket's executor.
  static asio::awaitable<void> serve(std::shared_ptr<Connection> self, Lobby& lobby,
                                     Accounts& accounts);
  static asio::awaitable<void> turn_away(std::shared_ptr<Connection> self, std::string reason);

 private:
  std::string address_;
  std::string label_;
  asio::any_io_executor strand_;
  std::shared_ptr<Channel> channel_;
};

}  // namespace warren
