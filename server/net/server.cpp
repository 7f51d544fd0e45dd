#include "net/server.hpp"

#include <csignal>
#include <future>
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

#include "core/files.hpp"
#include "host/accounts.hpp"
#include "host/lobby.hpp"
#include "host/replies.hpp"
#include "host/watching/chronicler.hpp"
#include "net/addresses.hpp"
#include "net/asio_machine.hpp"
#include "net/browser.hpp"
#include "net/connection.hpp"
#include "net/doorkeeper.hpp"
#include "net/own_address.hpp"
#include "save/snapshot.hpp"
#include "store/database_thread.hpp"
#include "store/log_files.hpp"

namespace warren {
namespace {

using asio::ip::tcp;
using boost::system::error_code;

// The rest of a storm waits in the kernel's queue meanwhile, where it costs nothing.
constexpr std::uint64_t most_arrivals_at_once = 16;

tcp::acceptor listen_on(const asio::any_io_executor& executor, const Address& address,
                        std::string_view flag) {
  try {
    const auto endpoints = tcp::resolver(executor).resolve(
        address.host, std::to_string(address.port), tcp::resolver::passive);
    return {executor, endpoints.begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    const bool taken = error.code() == asio::error::address_in_use;
    throw std::runtime_error(fmt::format(
        "cannot listen on {}: {}", to_string(address),
        taken ? fmt::format("that port is already in use. Stop the program that has it, or choose "
                            "another with {} HOST:PORT.",
                            flag)
              : fmt::format("{}. Give {} an address of this machine, and a port above 1023.",
                            error.code().message(), flag)));
  }
}

Address address_of(const tcp::acceptor& acceptor) {
  const tcp::endpoint endpoint = acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

// Accepts connections until a signal comes, and then sees them off. It lives on lane 0.
class Listener {
 public:
  Listener(AsioMachine& machine, tcp::acceptor acceptor, tcp::acceptor web_acceptor, Lobby& lobby,
           Accounts& accounts, Chronicler& chronicler)
      : machine_(machine),
        lobby_(lobby),
        accounts_(accounts),
        chronicler_(chronicler),
        acceptor_(std::move(acceptor)),
        web_acceptor_(std::move(web_acceptor)),
        signals_(acceptor_.get_executor(), SIGINT, SIGTERM),
        idleness_(acceptor_.get_executor()),
        doorkeeper_(lobby.host().settings) {}

  void start(TlsContext tls) {
    tls_ = std::move(tls);
    signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
    asio::co_spawn(acceptor_.get_executor(), accept_all(acceptor_, &Listener::admit), rethrow);
    asio::co_spawn(acceptor_.get_executor(), accept_all(web_acceptor_, &Listener::admit_browser),
                   rethrow);
    stop_if_left_idle();
  }

 private:
  asio::awaitable<void> accept_all(tcp::acceptor& acceptor,
                                   void (Listener::*take)(Lane&, tcp::socket)) {
    asio::steady_timer pause(acceptor.get_executor());
    for (std::uint64_t taken = 0; acceptor.is_open();) {
      Lane& lane = machine_.lane(last_id_);
      tcp::socket socket(lane.io());
      error_code error;
      co_await acceptor.async_accept(socket, asio::redirect_error(asio::use_awaitable, error));
      if (!acceptor.is_open()) break;
      if (!error) {
        (this->*take)(lane, std::move(socket));
        if (++taken % most_arrivals_at_once == 0) co_await machine_.lane(0).await_leisure();
        continue;
      }
      // Being out of descriptors, say, would otherwise make this loop spin.
      spdlog::warn("cannot accept a connection: {}", error.message());
      pause.expires_after(std::chrono::milliseconds(250));
      co_await pause.async_wait(asio::use_awaitable);
    }
  }

  void admit(Lane& lane, tcp::socket socket) {
    const Doorkeeper::Visit visit =
        doorkeeper_.arrive(household_of(peer_of(socket)), lobby_.host().machine.now());
    if (visit.verdict == Doorkeeper::Verdict::ignored) return;
    const std::uint64_t id = ++last_id_;
    auto connection = std::make_shared<Connection>(lane, std::move(socket), tls_,
                                                   lobby_.host().settings, id, visit.address);
    connections_[id] = [connection] {
      see_off(*connection, v1::Goodbye::SERVER_STOPPING, stopping_notice);
    };
    const auto forget = [this, id, visit](const std::exception_ptr& /*logged*/) {
      doorkeeper_.depart(visit);
      note_end_of(id);
    };
    asio::co_spawn(lane.io(),
                   visit.verdict == Doorkeeper::Verdict::admitted
                       ? Connection::serve(std::move(connection), lobby_, accounts_)
                       : Connection::turn_away(std::move(connection), visit.reason),
                   asio::bind_executor(acceptor_.get_executor(), forget));
  }

  void admit_browser(Lane& lane, tcp::socket socket) {
    const std::uint64_t id = ++last_id_;
    auto browser = std::make_shared<Browser>(std::move(socket), lobby_, accounts_, doorkeeper_);
    connections_[id] = [browser] { browser->close(); };
    const auto forget = [this, id](const std::exception_ptr& /*logged*/) { note_end_of(id); };
    asio::co_spawn(lane.io(), Browser::serve(std::move(browser)),
                   asio::bind_executor(acceptor_.get_executor(), forget));
  }

  void note_end_of(std::uint64_t connection) {
    connections_.erase(connection);
    stop_if_left_idle();
    release_if_over();
  }

  void release_if_over() {
    if (has_stored_all_ && connections_.empty()) machine_.release();
  }

  void stop_if_left_idle() {
    const auto wait = lobby_.host().settings.stop_when_idle;
    if (!wait || !connections_.empty() || !acceptor_.is_open()) return;
    idleness_.expires_after(*wait);
    idleness_.async_wait([this](const error_code& cancelled) {
      if (!cancelled && connections_.empty()) signals_.cancel();  // Which is taken for a signal.
    });
  }

  // The worlds close first, so that no hero steps out for the loss of their connection.
  void stop() {
    spdlog::info("stopping");
    acceptor_.close();
    web_acceptor_.close();
    idleness_.cancel();
    lobby_.stop([this] {
      chronicler_.stop([this] { asio::post(acceptor_.get_executor(), [this] { see_all_off(); }); });
    });
  }

  void see_all_off() {
    has_stored_all_ = true;
    for (const auto& [id, end_it] : connections_) end_it();
    release_if_over();
  }

  AsioMachine& machine_;
  Lobby& lobby_;
  Accounts& accounts_;
  Chronicler& chronicler_;
  tcp::acceptor acceptor_;
  tcp::acceptor web_acceptor_;  // On the same lane. It is not open without --http.
  asio::signal_set signals_;
  asio::steady_timer idleness_;
  Doorkeeper doorkeeper_;
  TlsContext tls_;
  std::map<std::uint64_t, Task> connections_;  // How to end each.
  std::uint64_t last_id_ = 0;
  bool has_stored_all_ = false;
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

Shelf shelf_for(const Settings& settings, const std::filesystem::path& folder) {
  constexpr std::int64_t megabyte = 1'000'000;
  return {settings.recording_megabytes * megabyte, settings.free_megabytes * megabyte, [folder] {
            std::error_code unknown;
            const std::uintmax_t free = std::filesystem::space(folder, unknown).available;
            return static_cast<std::int64_t>(std::min<std::uintmax_t>(free, INT64_MAX / 2));
          }};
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

  AsioMachine machine(settings.threads > 0 ? settings.threads
                                           : std::max(1U, std::thread::hardware_concurrency()));
  tcp::acceptor acceptor =
      listen_on(machine.lane(0).io().get_executor(), settings.listen, "--listen");
  tcp::acceptor web_acceptor = settings.http
                                   ? listen_on(acceptor.get_executor(), *settings.http, "--http")
                                   : tcp::acceptor(acceptor.get_executor());
  const std::string web_line =
      settings.http ? fmt::format("web page on http://{}/\n", to_string(address_of(web_acceptor)))
                    : "";
  const DataFolder folder(settings.data);
  DatabaseThread database(
      folder, rules_version,
      settings.sync_every_move ? Sync::before_reporting : Sync::within_a_second);
  SqliteStore store([&database](DatabaseJob job) { database.submit(std::move(job)); });
  store.shelf() = shelf_for(settings, folder.path());
  spdlog::info("keeping data in {}", folder.path().string());

  const Address listening = address_of(acceptor);
  const Host host{machine, store, content, settings, own_address(listening)};
  const std::filesystem::path logs =
      settings.logs.empty() ? folder.path() : std::filesystem::path(settings.logs);
  Chronicler chronicler(host, [&logs](Log log, const std::vector<std::string>& lines) {
    append_to_log(logs, log, lines);
  });
  Lobby lobby(host, stored_worlds(store), [&chronicler] { chronicler.poke(); });
  Accounts accounts(host);
  Listener listener(machine, std::move(acceptor), std::move(web_acceptor), lobby, accounts,
                    chronicler);
  listener.start(set_up_tls(settings));
  std::cout << "listening on " << to_string(listening) << '\n' << web_line << std::flush;

  machine.run();
  // A browser that has gone may have left a request on its way to the store, or back.
  machine.finish();
  database.finish();
  machine.finish();
  spdlog::info("stopped");
}

}  // namespace warren
