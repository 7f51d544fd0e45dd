#include "net/listener.hpp"

#include <boost/asio/bind_executor.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "net/addresses.hpp"
#include "transport/channel.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

// After this many accepts the listener yields to other work. The rest of a burst waits in the
// kernel's queue, where it costs nothing.
constexpr std::uint64_t max_accepts_per_turn = 16;

}  // namespace

void Listener::accept_on(Acceptor acceptor, HandlerFactory make_handler,
                         std::vector<Network> only_from) {
  asio::co_spawn(runtime_.loop(0).io(),
                 accept_all(acceptors_.emplace_back(std::move(acceptor)), std::move(make_handler),
                            std::move(only_from)),
                 [](const std::exception_ptr& error) {
                   if (error) std::rethrow_exception(error);
                 });
}

void Listener::close() {
  for (Acceptor& acceptor : acceptors_) acceptor.close();
}

void Listener::disconnect_all() {
  for (const auto& [id, disconnect] : connections_) disconnect();
}

asio::awaitable<void> Listener::accept_all(Acceptor& acceptor, HandlerFactory make_handler,
                                           std::vector<Network> only_from) {
  asio::steady_timer pause(acceptor.get_executor());
  for (std::uint64_t accepted = 0; acceptor.is_open();) {
    EventLoop& loop = runtime_.loop(last_id_);
    Socket socket(loop.io());
    error_code error;
    co_await acceptor.async_accept(socket, asio::redirect_error(asio::use_awaitable, error));
    if (!acceptor.is_open()) break;
    if (!error) {
      if (only_from.empty() || is_in_any_network(peer_of(socket), only_from))
        start(loop, make_handler(loop, std::move(socket), ++last_id_));
      if (++accepted % max_accepts_per_turn == 0) co_await EventLoop::yield_to_high_priority();
      continue;
    }
    // Being out of descriptors, say, would otherwise make this loop spin.
    spdlog::warn("cannot accept a connection: {}", error.message());
    pause.expires_after(std::chrono::milliseconds(250));
    co_await pause.async_wait(asio::use_awaitable);
  }
}

void Listener::start(EventLoop& loop, Handler handler) {
  connections_[last_id_] = std::move(handler.disconnect);
  const auto on_finished = [this, id = last_id_](const std::exception_ptr& /*logged*/) {
    connections_.erase(id);
    if (connections_.empty()) when_empty_();
  };
  asio::co_spawn(loop.io(), std::move(handler.coroutine),
                 asio::bind_executor(runtime_.loop(0).io(), on_finished));
}

}  // namespace warren::net
