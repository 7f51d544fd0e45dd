#include "net/websocket.hpp"

#include <utility>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "net/event_loop.hpp"
#include "wire/send_rate.hpp"

namespace warren::net {
namespace {

// More than Beast reads ahead of what it has parsed.
constexpr std::ptrdiff_t max_unparsed_bytes = 4'096;
// The header of a browser's message is 8 bytes at most. The rest is room for pings.
constexpr int overhead_bytes_per_command = 32;
constexpr std::string_view normal_closure_frame = "\x88\x02\x03\xE8";

}  // namespace

WebSocket::WebSocket(std::shared_ptr<transport::Channel> channel,
                     const settings::Settings& settings)
    : stream_(std::move(channel), [this](std::size_t bytes) { count_read(bytes); }),
      splitter_(settings.frame_bytes),
      overhead_rate_(wire::command_rate(settings.commands_per_second * overhead_bytes_per_command,
                                        wire::server_burst_seconds)) {
  stream_.binary(true);
  stream_.auto_fragment(false);
  stream_.read_message_max(0);  // A message is never held whole, so only its frames need a limit.
}

bool WebSocket::accept(const HttpRequest& request) {
  ChannelStream::Error error;
  stream_.accept(request, error);
  return !error;
}

asio::awaitable<std::string> WebSocket::read(transport::Channel::Duration limit) {
  channel().throw_if_closed();
  channel().abort_after(limit, "silent for too long");
  while (true) {
    if (auto payload = splitter_.next()) {
      channel().cancel_deadline();
      co_return std::move(*payload);
    }
    ChannelStream::Error error;
    const std::size_t size = co_await stream_.async_read_some(
        asio::buffer(chunk_), asio::redirect_error(asio::use_awaitable, error));
    if (error) co_await EventLoop::yield_to_high_priority();
    if (error == boost::beast::websocket::error::closed) error = asio::error::eof;
    channel().throw_if_closed(error);
    if (!stream_.got_binary()) throw wire::WireError("This WebSocket takes only binary messages.");
    overhead_bytes_ -= static_cast<std::ptrdiff_t>(size);
    splitter_.feed({chunk_.data(), size});
  }
}

// This may run while read() waits. That is safe because a ChannelStream takes each write whole.
void WebSocket::send(std::string_view frames) {
  ChannelStream::Error noticed_by_read;
  if (!frames.empty() && stream_.is_open()) stream_.write(asio::buffer(frames), noticed_by_read);
}

// Beast's close() would wait for the browser's answer, which a stopping server must not do.
void WebSocket::finish(const std::string& reason) {
  if (stream_.is_open()) channel().send(normal_closure_frame);
  channel().finish(reason);
}

// A session limits how often frames come. It never sees pings or empty messages, so those are
// limited here.
void WebSocket::count_read(std::size_t bytes) {
  overhead_bytes_ += static_cast<std::ptrdiff_t>(bytes);
  if (overhead_bytes_ <= max_unparsed_bytes) return;
  const auto excess = static_cast<int>(overhead_bytes_ - max_unparsed_bytes);
  overhead_bytes_ = max_unparsed_bytes;
  if (overhead_limiter_.try_acquire(overhead_rate_, Instant::clock::now(), excess) >
      Duration::zero())
    channel().abort("a flood of WebSocket messages with nothing in them");
}

}  // namespace warren::net
