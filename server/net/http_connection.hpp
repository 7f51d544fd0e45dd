// One browser's socket: a single HTTP request, or the client's connection that it turns into.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "net/connection.hpp"
#include "net/websocket.hpp"
#include "web/routes.hpp"

namespace warren::net {

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  // The socket must belong to `loop`. `on_websocket` is run there if the request opens a WebSocket.
  HttpConnection(EventLoop& loop, asio::ip::tcp::socket socket,
                 const ListenerContext& listener_context, std::uint64_t id,
                 service::Task on_websocket);

  // Run this coroutine on the connection's event loop.
  static asio::awaitable<void> serve(std::shared_ptr<HttpConnection> self);
  // Ends the connection because the server is stopping. It may be called on any thread.
  void stop();

 private:
  using Head = boost::beast::http::response_header<>;

  // Returns false if what came was no request.
  asio::awaitable<bool> read_request();
  void register_address(const IpAddress& address);
  [[nodiscard]] std::optional<web::WebResponse> find_refusal(bool is_websocket) const;
  asio::awaitable<void> answer();
  asio::awaitable<void> serve_websocket();

  [[nodiscard]] Head make_head(unsigned status, std::string_view type) const;
  asio::awaitable<void> send(Head head, std::string_view body);
  asio::awaitable<void> respond(web::WebResponse response);
  asio::awaitable<void> send_file(const web::PageFile& file);
  asio::awaitable<void> send_recording(std::string id);
  [[nodiscard]] std::chrono::seconds write_timeout() const;

  EventLoop& loop_;
  const ListenerContext& listener_context_;
  const web::Site& site_;
  std::uint64_t id_;
  service::Task on_websocket_;
  std::shared_ptr<const ops::Credentials> credentials_;
  web::RequestSource source_;
  std::shared_ptr<transport::Channel> channel_;
  // It passes to `client_`, if the request opens a WebSocket.
  std::optional<ConnectionLimiter::Admission> admission_;
  HttpRequest request_;
  std::shared_ptr<Connection> client_;
};

}  // namespace warren::net
