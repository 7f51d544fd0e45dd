// Sends and receives frames or raw bytes over one TCP connection, with or without TLS. Every queue
// and every wait is bounded. A Channel may be used only from its socket's executor.
#pragma once

#include <atomic>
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
#include <boost/asio/post.hpp>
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

  // For a server's channel that was made without TLS: starts TLS if the peer does. Returns true if
  // it did. It throws as handshake() does.
  asio::awaitable<bool> handshake_if_offered(TlsContext tls, Duration limit);

  // After this, a read() that finds the end of the peer's input leaves the channel open for
  // sending. It still throws, and the owner must then call finish().
  void allow_half_close() { allows_half_close_ = true; }

  // Valid only with TLS, after the handshake.
  [[nodiscard]] PeerCertificate peer() const { return tls_->peer(); }

  // Sends or queues encoded frames. A peer that lets too much pile up is disconnected.
  void send(std::string_view frames);
  // Stops reading, sends what is queued if the peer accepts it soon, and closes.
  void finish(const std::string& reason);
  void abort(const std::string& reason);

  // Hands the channel over to another executor, which alone may use it from then on. No read may be
  // under way. Returns false, having changed nothing, if it is closed or has output queued.
  [[nodiscard]] bool try_move_to(const asio::any_io_executor& executor);

  // The remaining methods are for another protocol on top of the channel, such as HTTP.

  [[nodiscard]] asio::any_io_executor executor() { return socket_.get_executor(); }
  [[nodiscard]] bool is_closed() const { return !closing_reason_.empty(); }
  void throw_if_closed(const boost::system::error_code& error = {});
  // Sets the channel's one deadline.
  void abort_after(Duration limit, const char* reason);
  void cancel_deadline() { deadline_ = Time::max(); }

  // Calls `handler` later, once there is input to take or the channel has closed.
  template <class Handler>
  void await_input(Handler handler) {
    if (is_closed() || !input_.empty()) return asio::post(executor(), std::move(handler));
    socket_.async_read_some(asio::buffer(chunk_),
                            [self = shared_from_this(), handler = std::move(handler)](
                                const boost::system::error_code& error, std::size_t size) mutable {
                              if (self->on_read(error, size)) return handler();
                              self->await_input(std::move(handler));
                            });
  }
  // Moves as much input as fits into `buffers`, and returns its size.
  template <class Buffers>
  std::size_t take_input(const Buffers& buffers) {
    const std::size_t size = asio::buffer_copy(buffers, asio::buffer(input_));
    input_.erase(0, size);
    return size;
  }
  // Sends any number of bytes at the peer's own pace, and returns once they have all left. Throws
  // ChannelClosed if the connection ends, or the peer takes too little within `limit`.
  asio::awaitable<void> write(std::string_view bytes, Duration limit);

 private:
  // Returns true if there is now input to take, or the channel has closed.
  bool on_read(const boost::system::error_code& error, std::size_t size);
  void on_bytes(std::string_view bytes);
  void throw_if_half_close_is_allowed();
  void flush();
  void watch_deadline();

  using Time = std::chrono::steady_clock::time_point;

  asio::ip::tcp::socket socket_;
  Yield yield_;
  std::string unsent_;
  std::size_t max_unsent_bytes_;
  bool is_awaiting_writable_ = false;
  bool allows_half_close_ = false;
  std::optional<TlsSession> tls_;
  std::vector<char> chunk_;
  std::string early_bytes_;  // Bytes that were read after a PROXY header, or in place of one.
  std::string input_;        // Bytes that have been received and decrypted, and not yet taken.
  wire::FrameSplitter splitter_;
  // The deadline moves with every frame, but the timer does not, so it may expire early and be set
  // again.
  asio::steady_timer timer_;
  Time timer_expiry_ = Time::max();
  Time deadline_ = Time::max();
  // A timer that expired just before a move still calls back on the old executor, and reads this.
  std::atomic<unsigned> times_moved_ = 0;
  const char* timeout_reason_ = "";
  std::string closing_reason_;  // Empty while the channel is open.
};

}  // namespace warren::transport
