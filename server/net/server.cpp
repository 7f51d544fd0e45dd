#include "net/server.hpp"

#include <csignal>
#include <iostream>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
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
#include "store/log_files.hpp"

namespace warren::net {
namespace {

using boost::system::error_code;

Listener::HandlerFactory through(const ListenerContext& listener_context) {
  return [&listener_context](EventLoop& loop, Listener::Socket socket, std::uint64_t id) {
    const auto connection =
        std::make_shared<Connection>(loop, std::move(socket), listener_context, id);
    return Listener::Handler{Connection::serve(connection), [connection] {
                               service::disconnect(*connection, v1::Goodbye::SERVER_STOPPING,
                                                   service::stopping_notice);
                             }};
  };
}

Listener::HandlerFactory for_browsers(const ListenerContext& listener_context) {
  return [&listener_context](EventLoop& /*lane*/, Listener::Socket socket, std::uint64_t /*id*/) {
    const auto browser =
        std::make_shared<HttpConnection>(std::move(socket), listener_context.lobby,
                                         listener_context.accounts, *listener_context.limiter);
    return Listener::Handler{HttpConnection::serve(browser), [browser] { browser->close(); }};
  };
}

// Once it runs, its methods are for lane 0.
class Server {
 public:
  Server(settings::Settings settings, std::function<settings::Settings()> read_again,
         service::Rulesets& rulesets)
      : settings_(std::move(settings)), read_again_(std::move(read_again)), rulesets_(rulesets) {
    try_suspect_worlds();
    connections_.set_sanctions(storage_.stored_sanctions(to_unix_seconds(runtime_.now())));
    show(ops::public_credentials(settings_, storage_.cluster_credentials()));
  }

  void run() {
    ports_.open();
    std::cout << ports_.lines() << std::flush;
    if (ports_.cluster) join_cluster(std::move(*ports_.cluster));
    if (ports_.metrics) monitor_.accept_on(std::move(*ports_.metrics));
    if (ports_.web) listener_.accept_on(std::move(*ports_.web), for_browsers(listener_context_));
    listener_.accept_on(std::move(ports_.game), through(listener_context_));
    await_signal();
    note_emptiness();
    runtime_.run();
    // A browser that has gone may have left a request on its way to the store, or back.
    runtime_.finish();
    storage_.finish();
    runtime_.finish();
  }

 private:
  enum class Phase : std::uint8_t {
    serving,
    draining,  // It serves still, but says that it is not ready.
    closing,   // Its worlds are being stored.
    closed,    // Its visitors are being seen off, or have been.
  };

  // Before any event loop runs, so that no world is being opened.
  void try_suspect_worlds() {
    for (const store::WorldId id : quarantine_.marked()) {
      const std::optional<store::StoredWorld> stored = storage_.stored_world(id);
      quarantine_.set_verdict(id,
                              stored ? service::find_fatal_part(rulesets_, *stored) : std::nullopt);
    }
  }

  void show(ops::Credentials credentials) {
    if (credentials.tls) {
      spdlog::info("identity fingerprint {}", credentials.identity);
      spdlog::info("certificate fingerprint {}", credentials.fingerprint);
    } else if (!is_loopback(settings_.listen)) {
      spdlog::warn("TLS is off: anybody on the way can read games and steal players' names");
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
    cluster_door_.credentials =
        std::make_shared<const ops::Credentials>(storage_.cluster_credentials());
    listener_.accept_on(std::move(acceptor), through(cluster_door_));
  }

  void await_signal() {
    signals_.async_wait([this](const error_code& /*left_idle*/, int signal) {
      if (signal != SIGHUP) return stop();
      reload_settings();
      await_signal();
    });
  }

  // Whatever can fail is tried on a copy.
  void reload_settings() {
    try {
      settings::Settings fresh = settings_;
      const std::vector<std::string> left = settings::reload(fresh, read_again_());
      show(ops::public_credentials(fresh, storage_.cluster_credentials()));
      settings::reload(settings_, fresh);
      connections_.reapply_sanctions();
      storage_.update_disk_budget();
      if (!left.empty()) spdlog::warn("it takes a restart to change {}", fmt::join(left, ", "));
      spdlog::info("the settings are reloaded");
    } catch (const std::exception& error) {
      spdlog::error("the settings stay as they were: {}", error.what());
    }
  }

  void obey(const v1::AdminRequest& order, const service::Caller& caller) {
    storage_.release_disk_reserve();
    if (order.has_drain()) return drain(std::chrono::seconds(order.drain()), caller);
    if (phase_ < Phase::closing)
      return service::handle_admin_request(order, caller, lobby_, accounts_);
    caller.outbox->send(
        service::refusal_reply(v1::Refusal::UNAVAILABLE, "The server is drained. Restart it."));
  }

  // It stays up afterwards, or its supervisor would start it again.
  void drain(std::chrono::seconds wait, const service::Caller& caller) {
    awaiting_drain_.push_back(caller);
    if (phase_ != Phase::serving) return finish_closing();
    spdlog::info("draining");
    phase_ = Phase::draining;
    monitor_.set_draining();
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

  // The worlds close first, so that no hero steps out for the loss of their connection.
  void close() {
    if (phase_ >= Phase::closing) return;
    phase_ = Phase::closing;
    monitor_.set_draining();
    listener_.close();
    timer_.cancel();
    const service::Task see_all_off = [this] {
      phase_ = Phase::closed;
      listener_.disconnect_all();
      finish_closing();
    };
    lobby_.stop([this, see_all_off] {
      log_writer_.stop([this, see_all_off] { asio::post(loop_.io(), see_all_off); });
    });
  }

  void finish_closing() {
    if (phase_ != Phase::closed || listener_.connection_count() > 0) return;
    for (const service::Caller& caller : std::exchange(awaiting_drain_, {}))
      caller.outbox->send(service::summary_reply(
          {"Drained: it holds no world or connection, and can be stopped."}));
    if (!is_stopping_) return;
    monitor_.close();
    runtime_.release();
  }

  void note_emptiness() {
    finish_closing();
    if (!settings_.stop_when_idle || phase_ != Phase::serving) return;
    timer_.expires_after(*settings_.stop_when_idle);
    timer_.async_wait([this](const error_code& cancelled) {
      if (!cancelled && listener_.connection_count() == 0)
        signals_.cancel();  // Which is taken for a signal.
    });
  }

  [[nodiscard]] service::ServerContext host() {
    return {runtime_,
            storage_.store(),
            rulesets_,
            settings_,
            connections_,
            quotas_,
            quarantine_,
            own_address(address_of(ports_.game)),
            ports_.cluster ? &relays_ : nullptr};
  }

  settings::Settings settings_;
  std::function<settings::Settings()> read_again_;
  service::Rulesets& rulesets_;
  AsioRuntime runtime_{settings_.threads > 0 ? static_cast<unsigned>(settings_.threads)
                                             : std::max(1U, std::thread::hardware_concurrency())};
  EventLoop& loop_ = runtime_.loop(0);
  asio::signal_set signals_{loop_.io(), SIGINT, SIGTERM, SIGHUP};
  asio::steady_timer timer_{loop_.io()};  // For idleness, or a drain.
  TcpPorts ports_{loop_, settings_};
  ops::Metrics metrics_;
  ops::ServerStorage storage_{settings_, metrics_};
  service::CrashQuarantine quarantine_{storage_.folder()};

  service::ConnectionRegistry connections_{runtime_, settings_};
  service::Quotas quotas_{settings_};
  RelayConnector relays_{runtime_, storage_.cluster_credentials().secret, settings_.lease};
  service::GameLogWriter log_writer_{
      host(), [this](store::GameLog log, const std::vector<std::string>& lines) {
        store::append_to_log(settings_.logs.empty() ? settings_.data : settings_.logs, log, lines);
      }};
  service::Lobby lobby_{
      host(), ports_.cluster ? std::vector<store::WorldListing>() : storage_.stored_worlds(),
      [this] { log_writer_.wake(); }};
  service::AccountService accounts_{host()};

  ConnectionLimiter limiter_{settings_};
  ListenerContext listener_context_{lobby_, accounts_, metrics_, &limiter_};
  ListenerContext cluster_door_{lobby_, accounts_, metrics_};
  Listener listener_{runtime_, [this] { note_emptiness(); }};
  MetricsServer monitor_{runtime_, lobby_, metrics_};
  AdminSocket admin_{loop_, storage_.folder(),
                     [this](const auto& order, const auto& caller) { obey(order, caller); }};

  Phase phase_ = Phase::serving;
  bool is_stopping_ = false;
  std::vector<service::Caller> awaiting_drain_;
};

}  // namespace

void run_server(const settings::Settings& settings,
                const std::function<settings::Settings()>& read_again,
                service::Rulesets& rulesets) {
  ops::start_logging(settings.log_format);
  raise_open_file_limit();
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then like a full disk.
  Server(settings, read_again, rulesets).run();
  spdlog::info("stopped");
}

}  // namespace warren::net
