// Presents a Channel as a stream for Beast, so that HTTP and WebSockets have the same TLS,
// deadlines and bound on unsent output as the game's port.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/role.hpp>

#include "transport/channel.hpp"

namespace warren::net {

namespace asio = boost::asio;

// A write never waits: the channel queues its bytes whole, or closes.
class ChannelStream {
 public:
  using executor_type = asio::any_io_executor;  // NOLINT(readability-identifier-naming)
  using Error = boost::system::error_code;
  // It is told the size of each read, and may close the channel.
  using ReadObserver = std::function<void(std::size_t bytes)>;

  explicit ChannelStream(std::shared_ptr<transport::Channel> channel, ReadObserver on_read = {})
      : channel_(std::move(channel)), on_read_(std::move(on_read)) {}

  [[nodiscard]] transport::Channel& channel() const { return *channel_; }
  [[nodiscard]] executor_type get_executor() const { return channel_->executor(); }

  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, Error& error) {
    const std::size_t size = channel_->take_input(buffers);
    if (on_read_) on_read_(size);
    error = status();
    if (!error && size == 0) error = asio::error::would_block;
    return size;
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, Error& error) {
    const std::string bytes = boost::beast::buffers_to_string(buffers);
    channel_->send(bytes);
    error = status();
    return bytes.size();
  }

  // Beast requires the throwing forms of a stream, but does not call them.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    channel_->await_input([this, buffers, handler = std::forward<Handler>(handler)]() mutable {
      Error error;
      const std::size_t size = read_some(buffers, error);
      std::move(handler)(error, size);
    });
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    Error error;
    const std::size_t size = write_some(buffers, error);
    asio::post(get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), error, size));
  }

  // Beast finds these by their names when a WebSocket ends.
  friend void beast_close_socket(ChannelStream& stream) {
    stream.channel_->finish("closed by the other end");
  }
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, ChannelStream& stream,
                             Handler&& handler) {
    asio::post(stream.get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), Error{}));
  }

 private:
  [[nodiscard]] Error status() const {
    return channel_->is_closed() ? Error(asio::error::connection_aborted) : Error{};
  }

  std::shared_ptr<transport::Channel> channel_;
  ReadObserver on_read_;
};

}  // namespace warren::net
