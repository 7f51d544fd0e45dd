// One browser's socket: a single HTTP request, or the WebSocket that it turns into.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "net/byte_rate_monitor.hpp"
#include "net/connection_limiter.hpp"
#include "web/routes.hpp"

namespace warren::service {
class AccountService;
class Lobby;
}  // namespace warren::service

namespace warren::net {

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  template <class Value>
  using Awaitable = boost::asio::awaitable<Value>;
  using Stream = boost::beast::basic_stream<boost::asio::ip::tcp, boost::asio::any_io_executor,
                                            ByteRateMonitor>;

  // The socket's executor must be a strand of its own.
  HttpConnection(boost::asio::ip::tcp::socket socket, service::Lobby& lobby,
                 service::AccountService& accounts, ConnectionLimiter& limiter);

  // Run this coroutine on the socket's executor.
  static Awaitable<void> serve(std::shared_ptr<HttpConnection> self);
  // May be called on any thread.
  void close();

 private:
  Awaitable<void> read_request();
  void register_address(const IpAddress& address);
  Awaitable<void> answer();
  Awaitable<void> respond(web::WebResponse response);
  Awaitable<void> send_recording(std::string id);
  // Defined in websocket.cpp.
  Awaitable<void> serve_websocket();

  Stream stream_;
  service::Lobby& lobby_;
  service::AccountService& accounts_;
  const settings::Settings& settings_;
  ConnectionLimiter& limiter_;
  std::optional<ConnectionLimiter::Admission> admission_;
  boost::beast::http::request<boost::beast::http::empty_body> request_;
};

}  // namespace warren::net
