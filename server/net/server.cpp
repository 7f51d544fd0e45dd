#include "net/server.hpp"

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "net/admin_socket.hpp"
#include "net/connection.hpp"
#include "net/http_connection.hpp"
#include "net/metrics_server.hpp"
#include "net/own_address.hpp"
#include "net/relay.hpp"
#include "net/tcp_ports.hpp"
#include "ops/logging.hpp"
#include "ops/server_storage.hpp"
#include "service/accounts/account_service.hpp"
#include "service/admin/admin_handler.hpp"
#include "service/base/quotas.hpp"
#include "service/base/replies.hpp"
#include "service/history/game_log_writer.hpp"
#include "service/lobby/lobby.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/profiles/result_counter.hpp"
#include "store/log_files.hpp"

namespace warren::net {
namespace {

using boost::system::error_code;

Listener::HandlerFactory game_handlers(const ListenerContext& listener_context) {
  return [&listener_context](EventLoop& loop, Listener::Socket socket, std::uint64_t id) {
    const auto connection =
        std::make_shared<Connection>(loop, std::move(socket), listener_context, id);
    return Listener::Handler{Connection::serve(connection), [connection] {
                               service::disconnect(*connection, v1::Goodbye::SERVER_STOPPING,
                                                   service::stopping_notice);
                             }};
  };
}

Listener::HandlerFactory http_handlers(const ListenerContext& listener_context,
                                       const service::Task& on_websocket) {
  return [&listener_context, on_websocket](EventLoop& loop, Listener::Socket socket,
                                           std::uint64_t id) {
    const auto connection = std::make_shared<HttpConnection>(loop, std::move(socket),
                                                             listener_context, id, on_websocket);
    return Listener::Handler{HttpConnection::serve(connection),
                             [connection] { connection->stop(); }};
  };
}

web::Site site_of(const settings::Settings& settings, const TcpPorts& ports) {
  web::Site site{
      .settings = settings, .game = address_of(ports.game), .machine_name = machine_name()};
  site.own_game = own_address(site.game);
  if (ports.web) site.page = address_of(*ports.web);
  if (site.page) site.own_page = own_address(*site.page);
  return site;
}

// Once the server runs, its methods may be called only on event loop 0.
class Server {
 public:
  Server(settings::Settings settings, std::function<settings::Settings()> reread_settings,
         service::Rulesets& rulesets)
      : settings_(std::move(settings)),
        reread_settings_(std::move(reread_settings)),
        rulesets_(rulesets) {
    test_quarantined_worlds();
    connections_.set_sanctions(storage_.stored_sanctions(to_unix_seconds(runtime_.now())));
    use_credentials(ops::public_credentials(settings_, storage_.cluster_credentials()));
  }

  void run() {
    ports_.open();
    std::cout << ports_.lines(settings_) << std::flush;
    if (ports_.cluster) join_cluster(std::move(*ports_.cluster));
    if (ports_.metrics) metrics_server_.accept_on(std::move(*ports_.metrics));
    const std::vector<Network> only_from =
        settings_.lan ? local_networks() : std::vector<Network>();
    if (ports_.web) {
      listener_.accept_on(
          std::move(*ports_.web),
          http_handlers(listener_context_, [this] { has_served_a_browser_ = true; }), only_from);
    }
    listener_.accept_on(std::move(ports_.game), game_handlers(listener_context_), only_from);
    await_signal();
    on_no_connections();
    runtime_.run();
    // A browser that has disconnected may have left a request on its way to the store, or a reply
    // on its way back.
    runtime_.finish();
    storage_.finish();
    runtime_.finish();
  }

 private:
  enum class Phase : std::uint8_t {
    serving,
    draining,  // Still serving, but /readyz says that the server is not ready.
    closing,   // The worlds are being saved.
    closed,    // The clients are being disconnected, or have been.
  };

  // Finds out whether each world that was marked in a crash would crash the server again. This runs
  // before any event loop does, so no world is being opened at the time.
  void test_quarantined_worlds() {
    for (const store::WorldId id : quarantine_.marked()) {
      const std::optional<store::StoredWorld> stored = storage_.stored_world(id);
      quarantine_.set_verdict(id,
                              stored ? service::find_fatal_part(rulesets_, *stored) : std::nullopt);
    }
  }

  void use_credentials(ops::Credentials credentials) {
    if (credentials.tls) {
      spdlog::info("identity fingerprint {}", credentials.identity);
      spdlog::info("certificate fingerprint {}", credentials.fingerprint);
    } else if (!is_loopback(site_.game)) {
      spdlog::warn("TLS is off: anybody on the way can read games and steal players' names");
    }
    if (site_.page && credentials.has_own_certificate) {
      spdlog::info(
          "{}",
          credentials.is_trusted
              ? "the web page has HTTPS, for the names in the certificate"
              : "links to the web page stay HTTP: this system does not trust the certificate");
    }
    listener_context_.credentials =
        std::make_shared<const ops::Credentials>(std::move(credentials));
  }

  void join_cluster(Acceptor acceptor) {
    const Address listening = address_of(acceptor);
    const std::string address = to_string(settings_.cluster_address.value_or(
        own_address(listening).value_or(connect_address_for(listening))));
    spdlog::info("other servers reach this one at {}", address);
    lobby_.join_cluster(address);
    cluster_context_.credentials =
        std::make_shared<const ops::Credentials>(storage_.cluster_credentials());
    listener_.accept_on(std::move(acceptor), game_handlers(cluster_context_));
  }

  void await_signal() {
    signals_.async_wait([this](const error_code& /*cancelled*/, int signal) {
      if (signal != SIGHUP) return stop();
      reload_settings();
      await_signal();
    });
  }

  // Everything that can fail is tried on a copy first, so a bad file leaves the settings unchanged.
  void reload_settings() {
    try {
      settings::Settings fresh = settings_;
      const std::vector<std::string> needing_restart = settings::reload(fresh, reread_settings_());
      use_credentials(ops::public_credentials(fresh, storage_.cluster_credentials()));
      settings::reload(settings_, fresh);
      connections_.reapply_sanctions();
      storage_.update_disk_budget();
      if (!needing_restart.empty())
        spdlog::warn("it takes a restart to change {}", fmt::join(needing_restart, ", "));
      spdlog::info("the settings are reloaded");
    } catch (const std::exception& error) {
      spdlog::error("the settings stay as they were: {}", error.what());
    }
  }

  void on_admin_request(const v1::AdminRequest& request, const service::Caller& caller) {
    storage_.release_disk_reserve();
    if (request.has_drain()) return drain(std::chrono::seconds(request.drain()), caller);
    if (phase_ < Phase::closing)
      return service::handle_admin_request(request, caller, lobby_, accounts_);
    caller.outbox->send(
        service::refusal_reply(v1::Refusal::UNAVAILABLE, "The server is drained. Restart it."));
  }

  // The process stays up after a drain, or its supervisor would start it again.
  void drain(std::chrono::seconds wait, const service::Caller& caller) {
    awaiting_drain_.push_back(caller);
    if (phase_ != Phase::serving) return finish_closing();
    spdlog::info("draining");
    phase_ = Phase::draining;
    metrics_server_.set_draining();
    timer_.expires_after(wait);
    timer_.async_wait([this](const error_code& /*cancelled*/) { close(); });
  }

  void stop() {
    spdlog::info("stopping");
    is_stopping_ = true;
    admin_.close();
    close();
    finish_closing();
  }

  // The worlds close before the connections, so that no hero steps out for a lost connection.
  void close() {
    if (phase_ >= Phase::closing) return;
    phase_ = Phase::closing;
    metrics_server_.set_draining();
    listener_.close();
    timer_.cancel();
    const service::Task disconnect_clients = [this] {
      phase_ = Phase::closed;
      listener_.disconnect_all();
      finish_closing();
    };
    lobby_.stop([this, disconnect_clients] {
      log_writer_.stop([this, disconnect_clients] { asio::post(loop_.io(), disconnect_clients); });
    });
  }

  void finish_closing() {
    if (phase_ != Phase::closed || listener_.connection_count() > 0) return;
    for (const service::Caller& caller : std::exchange(awaiting_drain_, {}))
      caller.outbox->send(service::summary_reply(
          {"Drained: it holds no world or connection, and can be stopped."}));
    if (!is_stopping_) return;
    metrics_server_.close();
    runtime_.release();
  }

  void on_no_connections() {
    finish_closing();
    if (!settings_.stop_when_idle || phase_ != Phase::serving) return;
    // A phone drops its connection whenever it sleeps, and a browser cannot start the server again.
    const std::chrono::seconds least = std::chrono::hours(has_served_a_browser_ ? 1 : 0);
    const std::chrono::seconds wait =
        std::max<std::chrono::seconds>(*settings_.stop_when_idle, least);
    spdlog::info("nobody is connected: stopping in {} seconds unless somebody comes", wait.count());
    timer_.expires_after(wait);
    timer_.async_wait([this](const error_code& cancelled) {
      if (!cancelled && listener_.connection_count() == 0)
        signals_.cancel();  // await_signal treats this like SIGTERM.
    });
  }

  [[nodiscard]] service::ServerContext server_context() {
    return {.runtime = runtime_,
            .store = storage_.store(),
            .rulesets = rulesets_,
            .settings = settings_,
            .connections = connections_,
            .quotas = quotas_,
            .quarantine = quarantine_,
            .spill_area = storage_.spill_area(),
            .own_address = site_.own_game,
            .peers = ports_.cluster ? &relay_connector_ : nullptr};
  }

  settings::Settings settings_;
  std::function<settings::Settings()> reread_settings_;
  service::Rulesets& rulesets_;
  AsioRuntime runtime_{settings_.threads > 0 ? static_cast<unsigned>(settings_.threads)
                                             : std::max(1U, std::thread::hardware_concurrency())};
  EventLoop& loop_ = runtime_.loop(0);
  asio::signal_set signals_{loop_.io(), SIGINT, SIGTERM, SIGHUP};
  asio::steady_timer timer_{loop_.io()};  // Times --stop-when-idle, or a drain's wait.
  TcpPorts ports_{loop_, settings_};
  web::Site site_ = site_of(settings_, ports_);
  ops::Metrics metrics_;
  ops::ServerStorage storage_{settings_, EventLoop::try_defer,
                              [this](ops::Metrics::Seconds time, std::size_t jobs) {
                                metrics_.time_commit(time);
                                runtime_.note_commit(time, jobs);
                              }};
  service::CrashQuarantine quarantine_{storage_.folder()};

  service::ConnectionRegistry connections_{runtime_, settings_};
  service::Quotas quotas_{settings_};
  ClusterRelays relay_connector_{runtime_, storage_.cluster_credentials().secret, settings_.lease};
  service::GameLogWriter log_writer_{
      server_context(), [this](store::GameLog log, const std::vector<std::string>& lines) {
        store::append_to_log(settings_.logs.empty() ? settings_.data : settings_.logs, log, lines);
      }};
  service::ResultCounter result_counter_{server_context()};
  service::Lobby lobby_{
      server_context(),
      ports_.cluster ? std::vector<store::WorldListing>() : storage_.stored_worlds(), [this] {
        log_writer_.wake();
        result_counter_.wake();
      }};
  service::AccountService accounts_{server_context()};

  ConnectionLimiter limiter_{settings_};
  ListenerContext listener_context_{lobby_, accounts_, metrics_, site_, &limiter_};
  ListenerContext cluster_context_{lobby_, accounts_, metrics_, site_};
  Listener listener_{runtime_, [this] { on_no_connections(); }};
  MetricsServer metrics_server_{runtime_, lobby_, metrics_};
  AdminSocket admin_{loop_, storage_.folder(), [this](const auto& request, const auto& caller) {
                       on_admin_request(request, caller);
                     }};

  Phase phase_ = Phase::serving;
  bool is_stopping_ = false;
  std::atomic<bool> has_served_a_browser_ = false;  // Any event loop may set it.
  std::vector<service::Caller> awaiting_drain_;
};

}  // namespace

void run_server(const settings::Settings& settings,
                const std::function<settings::Settings()>& reread_settings,
                service::Rulesets& rulesets) {
  ops::start_logging(settings.log_format);
  raise_open_file_limit();
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then like a full disk.
  Server(settings, reread_settings, rulesets).run();
  spdlog::info("stopped");
}

}  // namespace warren::net
