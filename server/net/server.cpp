#include "net/server.hpp"

#include <csignal>
#include <future>
#include <iostream>
#include <map>
#include <thread>
#include <utility>

#include <boost/asio/bind_executor.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "core/files.hpp"
#include "host/accounts.hpp"
#include "host/lobby.hpp"
#include "host/replies.hpp"
#include "net/asio_machine.hpp"
#include "net/connection.hpp"
#include "net/doorkeeper.hpp"
#include "net/own_address.hpp"
#include "save/snapshot.hpp"
#include "store/database_thread.hpp"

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

Address address_of(const tcp::acceptor& acceptor) {
  const tcp::endpoint endpoint = acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

std::string address_of(const tcp::socket& socket) {
  error_code gone;
  const asio::ip::address address = socket.remote_endpoint(gone).address();
  return household_of((address.is_v4()
                           ? asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4())
                           : address.to_v6())
                          .to_bytes());
}

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

// Accepts connections until a signal comes, and then sees them off. It lives on one strand.
class Listener {
 public:
  Listener(asio::io_context& io, tcp::acceptor acceptor, Lobby& lobby, Accounts& accounts)
      : io_(io),
        lobby_(lobby),
        accounts_(accounts),
        acceptor_(std::move(acceptor)),
        signals_(acceptor_.get_executor(), SIGINT, SIGTERM),
        idleness_(acceptor_.get_executor()),
        doorkeeper_(lobby.host().settings) {}

  void start(TlsContext tls) {
    tls_ = std::move(tls);
    signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
    asio::co_spawn(acceptor_.get_executor(), accept_all(), rethrow);
    stop_if_left_idle();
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
    const Doorkeeper::Visit visit =
        doorkeeper_.arrive(address_of(socket), lobby_.host().machine.now());
    if (visit.verdict == Doorkeeper::Verdict::ignored) return;
    const std::uint64_t id = ++last_id_;
    const asio::any_io_executor strand = socket.get_executor();
    auto connection = std::make_shared<Connection>(std::move(socket), tls_, lobby_.host().settings,
                                                   id, visit.address);
    connections_[id] = connection;
    const auto forget = [this, id, visit](const std::exception_ptr& /*logged*/) {
      connections_.erase(id);
      doorkeeper_.depart(visit);
      stop_if_left_idle();
    };
    asio::co_spawn(strand,
                   visit.verdict == Doorkeeper::Verdict::admitted
                       ? Connection::serve(std::move(connection), lobby_, accounts_)
                       : Connection::turn_away(std::move(connection), visit.reason),
                   asio::bind_executor(acceptor_.get_executor(), forget));
  }

  void stop_if_left_idle() {
    const auto wait = lobby_.host().settings.stop_when_idle;
    if (!wait || !connections_.empty() || !acceptor_.is_open()) return;
    idleness_.expires_after(*wait);
    idleness_.async_wait([this](const error_code& cancelled) {
      if (!cancelled && connections_.empty()) signals_.cancel();  // Which is taken for a signal.
    });
  }

  // The worlds close first, so that no hero steps out for the loss of their connection. After that
  // the threads run out of work, which until then they must not, even while waiting for the store.
  void stop() {
    spdlog::info("stopping");
    acceptor_.close();
    idleness_.cancel();
    lobby_.stop([this, work = asio::make_work_guard(io_)] {
      asio::post(acceptor_.get_executor(), [this] {
        for (const auto& [id, connection] : connections_)
          see_off(*connection, v1::Goodbye::SERVER_STOPPING, stopping_notice);
      });
    });
  }

  asio::io_context& io_;
  Lobby& lobby_;
  Accounts& accounts_;
  tcp::acceptor acceptor_;
  asio::signal_set signals_;
  asio::steady_timer idleness_;
  Doorkeeper doorkeeper_;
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
  TlsContext tls = server_tls(certificate_in(settings.data));
  spdlog::info("certificate fingerprint {}", fingerprint_of(tls));
  return tls;
}

std::vector<WorldListing> stored_worlds(Store& store) {
  const auto promise = std::make_shared<std::promise<StoreResult<std::vector<WorldListing>>>>();
  auto future = promise->get_future();
  store.list_worlds([promise](auto listed) { promise->set_value(std::move(listed)); });
  auto [worlds, trouble] = future.get();
  if (trouble)
    throw std::runtime_error(
        fmt::format("cannot read the stored worlds: {}. Restore a backup.", *trouble));
  return std::move(worlds);
}

}  // namespace

void run_server(const Settings& settings, const Content& content) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("warren"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  allow_many_descriptors();

  std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then like a full disk.

  asio::io_context io;
  tcp::acceptor acceptor = listen_on(asio::make_strand(io), settings.listen);
  AsioMachine machine(io);
  const DataFolder folder(settings.data);
  DatabaseThread database(
      folder, rules_version,
      settings.sync_every_move ? Sync::before_reporting : Sync::within_a_second);
  SqliteStore store([&database](DatabaseJob job) { database.submit(std::move(job)); });
  spdlog::info("keeping data in {}", folder.path().string());

  const Address listening = address_of(acceptor);
  const Host host{machine, store, content, settings, own_address(listening)};
  Lobby lobby(host, stored_worlds(store));
  Accounts accounts(host);
  Listener listener(io, std::move(acceptor), lobby, accounts);
  listener.start(set_up_tls(settings));
  std::cout << "listening on " << to_string(listening) << '\n' << std::flush;

  const unsigned threads =
      settings.threads > 0 ? settings.threads : std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::jthread> pool;
  for (unsigned i = 0; i < threads; ++i) pool.emplace_back([&io] { io.run(); });
  pool.clear();  // Joins them.
  spdlog::info("stopped");
}

}  // namespace warren
