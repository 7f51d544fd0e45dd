// One game client's connection, to the game's port or by a WebSocket, until it closes.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include <spdlog/common.h>

#include "net/buffered_outbox.hpp"
#include "net/connection_limiter.hpp"
#include "ops/credentials.hpp"
#include "ops/metrics.hpp"
#include "service/sessions/session.hpp"
#include "transport/channel.hpp"
#include "web/site.hpp"

namespace warren::net {

namespace asio = boost::asio;

class WebSocket;

// What the connections to one listener have in common.
struct ListenerContext {
  service::Lobby& lobby;
  service::AccountService& accounts;
  ops::Metrics& metrics;
  const web::Site& site;
  ConnectionLimiter* limiter = nullptr;  // Null on the port for the other servers of a cluster.
  settings::Reloadable<std::shared_ptr<const ops::Credentials>> credentials;
};

// Returns the server's end of a channel, with the limits that the settings give.
[[nodiscard]] std::shared_ptr<transport::Channel> make_channel(asio::ip::tcp::socket socket,
                                                               const transport::TlsContext& tls,
                                                               const settings::Settings& settings);
// The result refers to `credentials`.
[[nodiscard]] web::PageCertificate page_certificate(const ops::Credentials& credentials);

class Connection : public BufferedOutbox {
 public:
  // What an HttpConnection hands over once it has opened a WebSocket.
  struct Browser {
    std::shared_ptr<transport::Channel> channel;
    std::shared_ptr<WebSocket> websocket;
    ConnectionLimiter::Admission admission;
    service::ConnectionInfo info;
  };

  // The socket must belong to `loop`.
  Connection(EventLoop& loop, asio::ip::tcp::socket socket, const ListenerContext& listener_context,
             std::uint64_t id);
  Connection(EventLoop& loop, Browser browser, const ListenerContext& listener_context,
             std::uint64_t id);

  void send(wire::Frame frame) override;
  [[nodiscard]] std::uint64_t id() const override { return id_; }

  // The connection moves between two requests, once its client has taken all output. Any thread may
  // call this.
  void request_move_to(EventLoop& loop) { wanted_loop_ = &loop; }

  // Run this coroutine on the connection's event loop.
  static asio::awaitable<void> serve(std::shared_ptr<Connection> self);

 private:
  asio::awaitable<void> run_session(std::optional<service::Session>& session);
  // Returns when the connection has moved to another loop.
  asio::awaitable<void> serve_requests(service::Session& session);
  void time_move(EventLoop::Clock::time_point start) const;
  // Returns a guard that calls time_move() as it is released, or null if this is no command.
  [[nodiscard]] service::RequestGuard move_timer(const v1::ClientMessage& message,
                                                 EventLoop::Clock::time_point start);
  [[nodiscard]] bool try_move();
  asio::awaitable<std::string> read(transport::Channel::Duration limit);
  void register_address(const IpAddress& address);
  void unregister_address();
  [[nodiscard]] service::ProxyInfo check_vouch(const v1::Hello& hello);
  void log_end(spdlog::level::level_enum level, std::string_view reason) const;
  [[nodiscard]] bool is_from_server() const { return listener_context_.limiter == nullptr; }

  void count(const wire::Frame& frame) const;
  void write(const std::string& frames) override;
  void finish(const std::string& reason) override;

  const ListenerContext& listener_context_;
  std::uint64_t id_;
  std::atomic<EventLoop*> wanted_loop_ = &loop();
  IpAddress peer_{};
  IpAddress reached_{};  // The server's end of the socket.
  IpAddress client_{};   // The peer, unless a proxy or gateway has named another.
  std::shared_ptr<const ops::Credentials> credentials_;
  std::shared_ptr<transport::Channel> channel_;
  std::shared_ptr<WebSocket> websocket_;  // Null except for a browser. It uses `channel_`.
  service::ConnectionInfo info_;
  // Set once the client's address is known.
  std::optional<ConnectionLimiter::Admission> admission_;
};

}  // namespace warren::net
