// Frames over one TCP connection, with or without TLS, and a bound on every queue and wait.
// Call it only from its socket's executor.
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

// The connection is over. The text says why.
class ChannelClosed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Channel : public std::enable_shared_from_this<Channel> {
 public:
  using Duration = std::chrono::steady_clock::duration;
  using Pause = std::function<asio::awaitable<void>()>;

  struct Limits {
    std::size_t frame_bytes = wire::max_server_frame_bytes;  // Of a frame that is read.
    std::size_t queued_bytes =
        wire::max_server_frame_bytes;  // Of all that the peer has yet to take.
  };

  // With no context it is plain TCP. Any pause is awaited before each costly step: those of the
  // handshake, and winding up once the peer has gone.
  Channel(asio::ip::tcp::socket socket, TlsRole side, const TlsContext& tls, const Limits& limits,
          Pause pause = {});
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  // These throw ChannelClosed, at the latest when their time is up. Reading also throws WireError.
  // The first is only for a proxy's address, and gives nothing if the peer starts with no header.
  asio::awaitable<std::optional<wire::ProxyHeader>> read_proxy_header(Duration limit);
  asio::awaitable<void> handshake(Duration limit);
  asio::awaitable<std::string> read(Duration limit);

  // Only with TLS, after the handshake.
  [[nodiscard]] PeerCertificate peer() const { return tls_->peer(); }

  // Sends or queues some frames. A peer that lets too much pile up is cut off.
  void send(std::string_view frames);
  // Reads no more, sends what is queued if the peer takes it soon, and closes.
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
  Pause pause_;
  std::string unsent_;
  std::size_t max_unsent_bytes_;
  bool is_awaiting_writable_ = false;
  std::optional<TlsSession> tls_;
  std::vector<char> chunk_;
  std::string early_;  // What came with a proxy's header, or in its place.
  wire::FrameSplitter splitter_;
  asio::steady_timer timer_;  // It may ring before the deadline, which moves with every frame.
  Time timer_expiry_ = Time::max();
  Time deadline_ = Time::max();
  const char* timeout_reason_ = "";
  std::string closing_reason_;  // Empty while it is open.
};

}  // namespace warren::transport
