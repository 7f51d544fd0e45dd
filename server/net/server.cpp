#include "net/server.hpp"

#include <iostream>
#include <map>
#include <thread>
#include <utility>

#include <boost/asio/bind_executor.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "host/lobby.hpp"
#include "host/replies.hpp"
#include "net/asio_machine.hpp"
#include "net/connection.hpp"
#include "store/memory_store.hpp"

namespace warren {
namespace {

using asio::ip::tcp;
using boost::system::error_code;

tcp::acceptor listen_on(const asio::any_io_executor& executor, const Address& address) {
  try {
    const auto endpoints = tcp::resolver(executor).resolve(
        address.host, std::to_string(address.port), tcp::resolver::passive);
    return {executor, endpoints.begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    const bool taken = error.code() == asio::error::address_in_use;
    throw std::runtime_error(fmt::format(
        "cannot listen on {}: {}", to_string(address),
        taken ? "that port is already in use. Stop the program that has it, or choose another "
                "with --listen HOST:PORT."
              : error.code().message() +
                    ". Give --listen an address of this machine, and a port above 1023."));
  }
}

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

// Accepts connections until a signal comes, and then sees them off. It lives on one strand.
class Listener {
 public:
  Listener(asio::io_context& io, Lobby& lobby)
      : io_(io),
        lobby_(lobby),
        acceptor_(listen_on(asio::make_strand(io), lobby.host().settings.listen)),
        signals_(acceptor_.get_executor(), SIGINT, SIGTERM) {}

  [[nodiscard]] Address address() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    return {endpoint.address().to_string(), endpoint.port()};
  }

  void start(TlsContext tls) {
    tls_ = std::move(tls);
    signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
    asio::co_spawn(acceptor_.get_executor(), accept_all(), rethrow);
  }

 private:
  asio::awaitable<void> accept_all() {
    asio::steady_timer pause(acceptor_.get_executor());
    while (acceptor_.is_open()) {
      tcp::socket socket(asio::make_strand(io_));
      error_code error;
      co_await acceptor_.async_accept(socket, asio::redirect_error(asio::use_awaitable, error));
      if (!acceptor_.is_open()) break;
      if (!error) {
        admit(std::move(socket));
        continue;
      }
      // Being out of descriptors, say, would otherwise make this loop spin.
      spdlog::warn("cannot accept a connection: {}", error.message());
      pause.expires_after(std::chrono::milliseconds(250));
      co_await pause.async_wait(asio::use_awaitable);
    }
  }

  void admit(tcp::socket socket) {
    const std::uint64_t id = ++last_id_;
    if (std::ssize(connections_) >= lobby_.host().settings.max_connections) {
      spdlog::warn("connection {} turned away: the limit of connections is reached", id);
      return;
    }
    const asio::any_io_executor strand = socket.get_executor();
    auto connection = std::make_shared<Connection>(std::move(socket), tls_, id);
    connections_[id] = connection;
    const auto forget = [this, id](const std::exception_ptr& /*logged*/) {
      connections_.erase(id);
    };
    asio::co_spawn(strand, Connection::serve(std::move(connection), lobby_),
                   asio::bind_executor(acceptor_.get_executor(), forget));
  }

  // Once the connections are gone no world sets a timer, so the threads run out of work.
  void stop() {
    spdlog::info("stopping");
    acceptor_.close();
    const Frame last_words = goodbye(v1::Goodbye::SERVER_STOPPING, "The server is stopping.");
    for (const auto& [id, connection] : connections_) {
      connection->send(last_words);
      connection->close("the server is stopping");
    }
  }

  asio::io_context& io_;
  Lobby& lobby_;
  tcp::acceptor acceptor_;
  asio::signal_set signals_;
  TlsContext tls_;
  std::map<std::uint64_t, std::shared_ptr<Connection>> connections_;
  std::uint64_t last_id_ = 0;
};

TlsContext set_up_tls(const Settings& settings) {
  if (settings.plain) {
    if (!is_loopback(settings.listen)) {
      spdlog::warn("TLS is off: anybody on the way can read games and steal players' names");
    }
    return nullptr;
  }
  TlsContext tls = server_tls(std::filesystem::path(settings.data) / "server.pem");
  spdlog::info("certificate fingerprint {}", fingerprint_of(tls));
  return tls;
}

// The usual soft limit of 1,024 descriptors would cap connections well under the setting.
void allow_many_sockets() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

void run_server(const Settings& settings, const Content& content) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("warren"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  allow_many_sockets();

  asio::io_context io;
  AsioMachine machine(io);
  MemoryStore store(settings.max_accounts);
  Lobby lobby({machine, store, content, settings});
  Listener listener(io, lobby);
  listener.start(set_up_tls(settings));
  std::cout << "listening on " << to_string(listener.address()) << '\n' << std::flush;

  const unsigned threads =
      settings.threads > 0 ? settings.threads : std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::jthread> pool;
  for (unsigned i = 0; i < threads; ++i) pool.emplace_back([&io] { io.run(); });
  pool.clear();  // Joins them.
  spdlog::info("stopped");
}

}  // namespace warren
