#include "net/admin_socket.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "ops/admin_client.hpp"
#include "store/data_folder.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
namespace fs = std::filesystem;
using boost::system::error_code;

struct ReplyOutbox : service::Outbox {
  void send(wire::Frame sent) override { frame = std::move(sent); }
  void close(std::string /*reason*/) override {}

  wire::Frame frame;
};

bool is_from_host(int socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  return ::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
         (peer.uid == ::geteuid() || peer.uid == 0);
}

}  // namespace

AdminSocket::AdminSocket(EventLoop& loop, const fs::path& folder, Handler handler)
    : acceptor_(loop.io()), path_(store::admin_socket_in(folder)), handler_(std::move(handler)) {
  try {
    fs::remove(path_);  // The folder is locked, so any socket here is a dead server's.
    acceptor_.open();
    acceptor_.bind(ops::admin_socket_path(OpenFile(folder, O_PATH | O_DIRECTORY)));
    fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write);
    acceptor_.listen();
    asio::co_spawn(loop.io(), accept_all(), asio::detached);
  } catch (const std::exception& error) {
    spdlog::warn("cannot make {}, so `warren-server admin` will not work: {}", path_.string(),
                 error.what());
  }
}

void AdminSocket::close() {
  acceptor_.close();
  ::unlink(path_.c_str());
}

asio::awaitable<void> AdminSocket::accept_all() {
  asio::steady_timer pause(acceptor_.get_executor());
  while (acceptor_.is_open()) {
    Local::socket socket(acceptor_.get_executor());
    error_code error;
    co_await acceptor_.async_accept(socket, asio::redirect_error(asio::use_awaitable, error));
    if (!error && is_from_host(socket.native_handle()))
      asio::co_spawn(acceptor_.get_executor(), serve_request(std::move(socket)), asio::detached);
    if (!error || !acceptor_.is_open()) continue;
    pause.expires_after(std::chrono::milliseconds(250));
    co_await pause.async_wait(asio::use_awaitable);
  }
}

asio::awaitable<void> AdminSocket::serve_request(Local::socket socket) {
  std::string bytes;
  error_code end;
  co_await asio::async_read(socket, asio::dynamic_buffer(bytes, ops::max_admin_request_bytes),
                            asio::redirect_error(asio::use_awaitable, end));
  v1::AdminRequest request;
  if (end != asio::error::eof || !request.ParseFromString(bytes)) request.Clear();
  const auto reply = std::make_shared<ReplyOutbox>();
  const auto dispatch = [&](const service::RequestGuard& guard) {
    handler_(request, {reply, guard});
  };
  co_await until_handled(dispatch);
  if (reply->frame)
    co_await asio::async_write(socket, asio::buffer(*reply->frame), asio::use_awaitable);
}

}  // namespace warren::net
