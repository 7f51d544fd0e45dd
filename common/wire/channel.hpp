// Frames over one TCP connection, with or without TLS, and a bound on every queue and wait.
// Call it only from its socket's executor.
#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "wire/frames.hpp"
#include "wire/tls.hpp"

namespace warren {

namespace asio = boost::asio;

// The connection is over. The text says why.
class ChannelClosed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Channel : public std::enable_shared_from_this<Channel> {
 public:
  using Duration = std::chrono::steady_clock::duration;
  enum class Side : std::uint8_t { client, server };

  struct Limits {
    std::size_t frame_bytes = max_server_frame_bytes;   // Of a frame that is read.
    std::size_t queued_bytes = max_server_frame_bytes;  // Of all that the peer has yet to take.
  };

  // With no context it is plain TCP.
  Channel(asio::ip::tcp::socket socket, Side side, const TlsContext& tls, const Limits& limits);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  // These throw ChannelClosed, at the latest when their time is up. Reading also throws WireError.
  asio::awaitable<void> handshake(Duration limit);
  asio::awaitable<std::string> read(Duration limit);

  // Only with TLS, after the handshake.
  [[nodiscard]] Peer peer() const;

  // Queues a frame. A peer that lets too much pile up is cut off.
  void send(const Frame& frame);
  // Reads no more, sends what is queued if the peer takes it soon, and closes.
  void finish(const std::string& reason);
  void abort(const std::string& reason);

 private:
  struct Tls;

  asio::awaitable<void> write_queued(std::shared_ptr<Channel> self);
  void abort_after(Duration limit, const char* reason);
  void throw_if_over(const boost::system::error_code& error);

  asio::ip::tcp::socket socket_;
  Side side_;
  std::unique_ptr<Tls> tls_;
  asio::steady_timer deadline_;
  FrameSplitter splitter_;
  std::size_t max_queued_bytes_;
  std::string queued_;
  std::size_t bytes_in_writing_ = 0;
  bool writing_ = false;
  std::string closing_reason_;  // Empty while it is open.
};

}  // namespace warren
