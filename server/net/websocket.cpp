// The WebSocket half of HttpConnection, which carries keys from a browser and screen cells to it.
#include <utility>

#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/http_connection.hpp"
#include "transport/channel.hpp"
#include "web/browser_screen.hpp"
#include "wire/send_rate.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;

// Keeps the HttpConnection, and so its socket, alive until the last write has finished.
struct PageSocket {
  PageSocket(std::shared_ptr<HttpConnection> owner, HttpConnection::Stream& socket)
      : connection(std::move(owner)), stream(socket) {}

  std::shared_ptr<HttpConnection> connection;
  websocket::stream<HttpConnection::Stream&, false> stream;
  std::weak_ptr<web::BrowserScreen> screen;
  std::string write_buffer;
};

// Returns a rate that allows as many keys as the settings do, plus one message of the largest size.
Rate byte_rate(const settings::Settings& settings) {
  constexpr int bytes_per_key = 32;
  const int per_second = settings.commands_per_second * bytes_per_key;
  return {settings.frame_bytes + wire::server_burst_seconds * per_second,
          Duration(std::chrono::seconds(1)) / per_second};
}

void write(const std::shared_ptr<PageSocket>& socket, std::string json, bool is_last) {
  socket->write_buffer = std::move(json);
  socket->stream.async_write(
      asio::buffer(socket->write_buffer),
      [socket, is_last](const boost::system::error_code& error, std::size_t /*bytes*/) {
        if (error || is_last) return socket->connection->close();
        if (const auto screen = socket->screen.lock()) screen->on_sent();
      });
}

}  // namespace

asio::awaitable<void> HttpConnection::serve_websocket() {
  stream_.expires_never();
  stream_.rate_policy().watch(byte_rate(settings_), [connection = weak_from_this()] {
    if (const auto flooded = connection.lock()) flooded->close();
  });
  const auto socket = std::make_shared<PageSocket>(shared_from_this(), stream_);
  auto& stream = socket->stream;
  stream.set_option(websocket::stream_base::timeout{
      settings_.hello_wait, wire::max_missed_heartbeats * settings_.heartbeat, true});
  stream.read_message_max(settings_.frame_bytes);
  co_await stream.async_accept(request_, asio::use_awaitable);

  const auto screen = std::make_shared<web::BrowserScreen>(
      lobby_, accounts_, admission_->address, [socket](std::string json, bool is_last) {
        asio::post(socket->stream.get_executor(),
                   [socket, json = std::move(json), is_last]() mutable {
                     write(socket, std::move(json), is_last);
                   });
      });
  socket->screen = screen;
  screen->start();
  const service::RequestGuard close_on_exit =
      service::make_request_guard([screen] { screen->close(); });
  for (boost::beast::flat_buffer buffer;; buffer.clear()) {
    co_await stream.async_read(buffer, asio::use_awaitable);
    screen->on_input(boost::beast::buffers_to_string(buffer.data()));
  }
}

}  // namespace warren::net
