// Sends and receives frames over one TCP connection, with or without TLS. Every queue and every
// wait is bounded. A Channel may be used only from its socket's executor.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "transport/tls_session.hpp"
#include "wire/frames.hpp"
#include "wire/proxy_header.hpp"

namespace warren::transport {

namespace asio = boost::asio;

// Thrown once the connection is over. what() gives the reason.
class ChannelClosed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Channel : public std::enable_shared_from_this<Channel> {
 public:
  using Duration = std::chrono::steady_clock::duration;
  using Yield = std::function<asio::awaitable<void>()>;

  struct Limits {
    std::size_t frame_bytes = wire::max_server_frame_bytes;   // The largest frame to accept.
    std::size_t queued_bytes = wire::max_server_frame_bytes;  // The most unsent output to hold.
  };

  // A null `tls` means plain TCP. If `yield` is given, it is awaited before each costly step, so
  // that more urgent work can run first. Those steps are the parts of the handshake, and closing
  // down once the peer has gone.
  Channel(asio::ip::tcp::socket socket, TlsRole role, const TlsContext& tls, const Limits& limits,
          Yield yield = {});
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  // These three coroutines throw ChannelClosed if the connection ends or `limit` passes. read() and
  // read_proxy_header() also throw WireError for garbled input. read_proxy_header() is only for a
  // connection from a proxy's address, and returns nullopt if the peer starts with no header.
  asio::awaitable<std::optional<wire::ProxyHeader>> read_proxy_header(Duration limit);
  asio::awaitable<void> handshake(Duration limit);
  asio::awaitable<std::string> read(Duration limit);

  // Valid only with TLS, after the handshake.
  [[nodiscard]] PeerCertificate peer() const { return tls_->peer(); }

  // Sends or queues encoded frames. A peer that lets too much pile up is disconnected.
  void send(std::string_view frames);
  // Stops reading, sends what is queued if the peer accepts it soon, and closes.
  void finish(const std::string& reason);
  void abort(const std::string& reason);

 private:
  void on_bytes(std::string_view bytes);
  void flush();
  void abort_after(Duration limit, const char* reason);
  void watch_deadline();
  void throw_if_closed(const boost::system::error_code& error = {});

  using Time = std::chrono::steady_clock::time_point;

  asio::ip::tcp::socket socket_;
  Yield yield_;
  std::string unsent_;
  std::size_t max_unsent_bytes_;
  bool is_awaiting_writable_ = false;
  std::optional<TlsSession> tls_;
  std::vector<char> chunk_;
  std::string early_bytes_;  // Bytes that were read after a PROXY header, or in place of one.
  wire::FrameSplitter splitter_;
  // The deadline moves with every frame, but the timer does not, so it may expire early and be set
  // again.
  asio::steady_timer timer_;
  Time timer_expiry_ = Time::max();
  Time deadline_ = Time::max();
  const char* timeout_reason_ = "";
  std::string closing_reason_;  // Empty while the channel is open.
};

}  // namespace warren::transport
