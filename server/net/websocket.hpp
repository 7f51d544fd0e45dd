// Carries the protocol's frames in the binary messages of a WebSocket. Like its Channel, it may be
// used only from that channel's event loop.
#pragma once

#include <array>
#include <memory>
#include <string>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "core/rate_limiter.hpp"
#include "net/channel_stream.hpp"
#include "settings/settings.hpp"

namespace warren::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

class WebSocket {
 public:
  WebSocket(std::shared_ptr<transport::Channel> channel, const settings::Settings& settings);
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;

  // Answers a request to upgrade. Returns false if the request was faulty, and has been told so.
  [[nodiscard]] bool accept(const HttpRequest& request);

  // These three behave as a Channel's do.
  asio::awaitable<std::string> read(transport::Channel::Duration limit);
  void send(std::string_view frames);
  void finish(const std::string& reason);

 private:
  void count_read(std::size_t bytes);
  [[nodiscard]] transport::Channel& channel() const { return stream_.next_layer().channel(); }

  boost::beast::websocket::stream<ChannelStream, false> stream_;
  std::array<char, 512> chunk_{};
  wire::FrameSplitter splitter_;
  // The bytes that have been read and were no part of a frame, or have not been parsed yet.
  std::ptrdiff_t overhead_bytes_ = 0;
  Rate overhead_rate_;
  RateLimiter overhead_limiter_;
};

}  // namespace warren::net
