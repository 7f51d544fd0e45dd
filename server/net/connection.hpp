// One client's socket, from its handshake to the line that logs its end.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <spdlog/common.h>

#include "service/sessions/session.hpp"
#include "net/connection_limiter.hpp"
#include "net/event_loop.hpp"
#include "ops/credentials.hpp"
#include "ops/metrics.hpp"
#include "transport/channel.hpp"

namespace warren {

// What the connections to one listener have in common.
struct Door {
  Lobby& lobby;
  Accounts& accounts;
  Meters& meters;
  Doorkeeper* doorkeeper = nullptr;  // The door for the other servers of a cluster has none.
  Live<std::shared_ptr<const Credentials>> credentials;
};

class Connection : public Outbox, public std::enable_shared_from_this<Connection> {
 public:
  // The socket is the lane's.
  Connection(Lane& lane, asio::ip::tcp::socket socket, const Door& door, std::uint64_t id);

  [[nodiscard]] Lane& lane() const { return lane_; }

  // Frames gather until the lane gets to them, and then leave in one write.
  void send(Frame frame) override;
  void relay(const Frame& frame) override;
  void hurry() override;
  void close(std::string reason) override;
  [[nodiscard]] std::uint64_t id() const override { return id_; }

  // Run it on its lane.
  static asio::awaitable<void> serve(std::shared_ptr<Connection> self);

 private:
  asio::awaitable<void> converse(std::optional<Session>& session);
  void arrive(const IpAddress& address);
  void depart();
  [[nodiscard]] Vouched check_vouch(const v1::Hello& hello);
  void log_end(spdlog::level::level_enum level, std::string_view reason) const;
  [[nodiscard]] bool is_from_server() const { return door_.doorkeeper == nullptr; }

  void count(const Frame& frame) const;
  void gather(std::string_view frame, bool is_urgent);
  void flush();

  std::mutex mutex_;
  std::string gathered_;
  bool is_due_soon_ = false;
  bool is_due_at_leisure_ = false;
  bool is_closing_ = false;

  Lane& lane_;
  const Door& door_;
  std::uint64_t id_;
  IpAddress peer_;
  std::shared_ptr<const Credentials> credentials_;
  std::shared_ptr<Channel> channel_;
  std::optional<Doorkeeper::Visit> visit_;  // Once the visitor's address is known.
};

}  // namespace warren
