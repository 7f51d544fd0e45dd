// The Unix socket in the data folder that receives the host's admin requests. Call its methods only
// on event loop 0.
#pragma once

#include <filesystem>
#include <functional>
#include <utility>

#include <boost/asio/local/stream_protocol.hpp>

#include "net/event_loop.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::net {

class AdminSocket {
 public:
  // The reply is the last frame sent to the Caller's outbox before its RequestGuard is released.
  using Handler = std::function<void(const v1::AdminRequest&, const service::Caller&)>;

  // If the file system cannot hold a socket, this logs a warning and the server runs without one.
  AdminSocket(EventLoop& loop, const std::filesystem::path& folder, Handler handler);

  void close();

 private:
  using Local = boost::asio::local::stream_protocol;

  boost::asio::awaitable<void> accept_all();
  boost::asio::awaitable<void> serve_request(Local::socket socket);

  Local::acceptor acceptor_;
  std::filesystem::path path_;
  Handler handler_;
};

}  // namespace warren::net
