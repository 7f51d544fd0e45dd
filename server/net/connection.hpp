// One client's socket, from its handshake to the line that logs its end.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <spdlog/common.h>

#include "net/connection_limiter.hpp"
#include "net/event_loop.hpp"
#include "ops/credentials.hpp"
#include "ops/metrics.hpp"
#include "service/sessions/session.hpp"
#include "transport/channel.hpp"

namespace warren::net {

namespace asio = boost::asio;

// What the connections to one listener have in common.
struct ListenerContext {
  service::Lobby& lobby;
  service::AccountService& accounts;
  ops::Metrics& metrics;
  ConnectionLimiter* limiter = nullptr;  // The door for the other servers of a cluster has none.
  settings::Reloadable<std::shared_ptr<const ops::Credentials>> credentials;
};

class Connection : public service::Outbox, public std::enable_shared_from_this<Connection> {
 public:
  // The socket is the lane's.
  Connection(EventLoop& loop, asio::ip::tcp::socket socket, const ListenerContext& listener_context,
             std::uint64_t id);

  [[nodiscard]] EventLoop& loop() const { return loop_; }

  // Frames gather until the lane gets to them, and then leave in one write.
  void send(wire::Frame frame) override;
  void send_low_priority(const wire::Frame& frame) override;
  void flush_now() override;
  void close(std::string reason) override;
  [[nodiscard]] std::uint64_t id() const override { return id_; }

  // Run it on its lane.
  static asio::awaitable<void> serve(std::shared_ptr<Connection> self);

 private:
  asio::awaitable<void> run_session(std::optional<service::Session>& session);
  void register_address(const IpAddress& address);
  void unregister_address();
  [[nodiscard]] service::ProxyInfo check_vouch(const v1::Hello& hello);
  void log_end(spdlog::level::level_enum level, std::string_view reason) const;
  [[nodiscard]] bool is_from_server() const { return listener_context_.limiter == nullptr; }

  void count(const wire::Frame& frame) const;
  void append_output(std::string_view frame, bool is_urgent);
  void flush();

  std::mutex mutex_;
  std::string output_;
  bool is_flush_posted_ = false;
  bool is_low_priority_flush_posted_ = false;
  bool is_closing_ = false;

  EventLoop& loop_;
  const ListenerContext& listener_context_;
  std::uint64_t id_;
  IpAddress peer_;
  std::shared_ptr<const ops::Credentials> credentials_;
  std::shared_ptr<transport::Channel> channel_;
  std::optional<ConnectionLimiter::Admission> visit_;  // Once the visitor's address is known.
};

}  // namespace warren::net
