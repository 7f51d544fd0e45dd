// One client's socket, from its handshake to the line that logs its end.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "host/ports.hpp"
#include "net/lane.hpp"
#include "wire/channel.hpp"

namespace warren {

class Accounts;
class Lobby;

class Connection : public Outbox, public std::enable_shared_from_this<Connection> {
 public:
  // The socket is the lane's.
  Connection(Lane& lane, asio::ip::tcp::socket socket, const TlsContext& tls,
             const Settings& settings, std::uint64_t id, std::string address);

  [[nodiscard]] Lane& lane() const { return lane_; }

  // Frames gather until the lane gets to them, and then leave in one write.
  void send(Frame frame) override;
  void relay(const Frame& frame) override;
  void hurry() override;
  void close(std::string reason) override;

  // Run one of these on its lane.
  static asio::awaitable<void> serve(std::shared_ptr<Connection> self, Lobby& lobby,
                                     Accounts& accounts);
  static asio::awaitable<void> turn_away(std::shared_ptr<Connection> self, std::string reason);

 private:
  void gather(std::string_view frame, bool is_urgent);
  void flush();

  std::mutex mutex_;
  std::string gathered_;
  bool is_due_soon_ = false;
  bool is_due_at_leisure_ = false;
  bool is_closing_ = false;

  Lane& lane_;
  std::shared_ptr<Channel> channel_;
  std::string address_;
  std::string label_;
};

}  // namespace warren
