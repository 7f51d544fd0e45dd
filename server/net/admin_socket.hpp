// The socket in the data folder by which the host gives orders. It lives on lane 0.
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
  // The reply is whatever the caller is sent before its receipt is released.
  using Handler = std::function<void(const v1::AdminRequest&, const service::Caller&)>;

  // On a file system that can hold no socket, it warns and does nothing.
  AdminSocket(EventLoop& loop, const std::filesystem::path& folder, Handler obey);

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
