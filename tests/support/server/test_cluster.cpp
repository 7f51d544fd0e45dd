#include "support/server/test_cluster.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "service/base/replies.hpp"
#include "store/tables.hpp"

namespace warren::service {

// One client's way to a world on another server. It passes frames on as net/relay.cpp does.
class TestCluster::Relay : public FakeClient, public WorldHandle {
 public:
  explicit Relay(std::shared_ptr<Outbox> client) : client_(std::move(client)) {}

  void send(wire::Frame frame) override {
    v1::ServerMessage message;
    wire::decode_frame(frame, message);
    if (!is_connected() || message.has_welcome() || (is_leaving_ && message.has_left())) return;
    if (!std::exchange(has_replied_, true)) has_failed_ = message.has_refusal();
    client_->send(frame);
    if (message.has_goodbye()) client_->close("seen off by its world's server");
  }

  void command(const Caller& caller, v1::Command command) override {
    v1::ClientMessage message;
    *message.mutable_command() = std::move(command);
    send_request(caller, message);
  }

  void send_request(const Caller& caller, v1::ClientMessage request) override {
    say(request);
    hold(caller.guard);
  }

  void read_recording(const Caller& caller, Viewer /*viewer*/, v1::ClientMessage request) override {
    send_request(caller, request);
  }

  void leave(const Caller& caller, game::StepOutReason why) override {
    is_leaving_ = true;
    if (why == game::StepOutReason::chosen) say("leave {}");
    hold(caller.guard);
    hang_up();
  }

  [[nodiscard]] bool is_remote() const override { return true; }
  [[nodiscard]] bool has_failed() const override { return has_failed_; }

  void on_server_lost() {
    if (is_connected() && !is_leaving_ && !has_failed_)
      service::disconnect(*client_, v1::Goodbye::WORLD_MOVED, moving_notice);
  }

 private:
  std::shared_ptr<Outbox> client_;
  bool has_replied_ = false;
  bool has_failed_ = false;
  bool is_leaving_ = false;
};

struct TestCluster::Node {
  explicit Node(int index) : address(std::to_string(index)), runtime(index) {}

  std::string address;
  FakeRuntime runtime;
  CrashQuarantine quarantine;
  std::shared_ptr<SpillArea> spill_area = temp_spill_file();
  std::vector<store::DatabaseJob> jobs;
  std::int64_t id = 0;
  std::optional<store::SqlStore> store;
  std::optional<ConnectionRegistry> connections;
  std::optional<Quotas> quotas;
  std::optional<GameLogWriter> log_writer;
  std::optional<Lobby> lobby;
  std::optional<AccountService> accounts;
  std::vector<std::shared_ptr<FakeClient>> clients;
  std::vector<std::shared_ptr<Relay>> relays;  // Those that lead to this server.
};

TestCluster::TestCluster(std::unique_ptr<store::Database> database, int size,
                         std::shared_ptr<Rulesets> rulesets)
    : database_(std::move(database)), rulesets_(std::move(rulesets)) {
  settings.commands_per_second = 1'000'000;  // The fake clock stands still between commands.
  settings.lease = std::chrono::hours(1);    // Leases go by the database's real clock.
  for (int index = 0; index < size; ++index)
    start(*nodes_.emplace_back(std::make_unique<Node>(index)));
  settle();
}

TestCluster::~TestCluster() {
  for (const auto& node : nodes_) end_process(*node);
}

TestCluster::Node& TestCluster::node_at(int server) {
  return *nodes_.at(static_cast<std::size_t>(server) % nodes_.size());
}

void TestCluster::start(Node& node) {
  const bool is_shared = database_->is_shared();
  std::vector<store::WorldListing> worlds;
  if (!is_shared) {
    database_->transact([&] { store::tables::move_shared_journal_rows(*database_); });
    worlds = store::tables::list_worlds(*database_);
  }
  node.id = is_shared ? ++last_server_id_ : 0;
  node.store.emplace([&node](store::DatabaseJob job) { node.jobs.push_back(std::move(job)); },
                     store::ServerId{node.id});
  const ServerContext context{node.runtime,
                              *node.store,
                              *rulesets_,
                              settings,
                              node.connections.emplace(node.runtime, settings),
                              node.quotas.emplace(settings),
                              node.quarantine,
                              node.spill_area,
                              std::nullopt,
                              is_shared ? static_cast<ClusterPeers*>(this) : nullptr};
  node.log_writer.emplace(
      context, [this](store::GameLog log, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
          if (log == store::GameLog::xlogfile && std::ranges::count(xlogfile, line) == 0)
            xlogfile.push_back(line);
        }
      });
  node.lobby.emplace(context, std::move(worlds), [&node] { node.log_writer->wake(); });
  if (is_shared) node.lobby->join_cluster(node.address);
  node.accounts.emplace(context);
}

// As in TestServer, the service is cut off from its clients and its store, and then winds down.
void TestCluster::end_process(Node& node) {
  for (const auto& relay : node.relays) {
    relay->on_server_lost();
    node.clients.push_back(relay);
  }
  for (const auto& client : node.clients) client->fall_silent();
  node.lobby->stop([] {});
  for (int round = 0; round < 2; ++round) {
    while (run_tasks() || !node.jobs.empty()) {
      for (const store::DatabaseJob& job : std::exchange(node.jobs, {})) job.done("a crash");
    }
    for (const auto& each : nodes_) each->runtime.pass_time(std::chrono::seconds(1 - round));
  }
  for (const auto& client : std::exchange(node.clients, {})) client->disconnect();
  node.relays.clear();
  node.runtime.forget_tasks();
  node.lobby.reset();
  node.log_writer.reset();
  node.accounts.reset();
}

void TestCluster::crash(int server) {
  Node& node = node_at(server);
  run_tasks();
  static_cast<void>(store::run_in_one_transaction(*database_, node.jobs));
  end_process(node);
  if (database_->is_shared()) {
    database_->execute("UPDATE servers SET expires = now() - interval '1 s' WHERE id = ?",
                       {node.id});
  }
  start(node);
  wait(1);
}

std::shared_ptr<WorldHandle> TestCluster::connect(const std::string& address,
                                                  std::shared_ptr<Outbox> outbox, v1::Vouch vouch) {
  Node& node = node_at(std::stoi(address));
  const auto relay = node.relays.emplace_back(std::make_shared<Relay>(std::move(outbox)));
  relay->connect(*node.lobby, *node.accounts, vouch.address(),
                 {.is_relayed = true, .name = vouch.name(), .account = vouch.account()});
  relay->say(fmt::format("hello {{ protocol_version: {} }}", wire::protocol_version));
  return relay;
}

FakeClient& TestCluster::connect(int server) {
  Node& node = node_at(server);
  FakeClient& client =
      *node.clients.emplace_back(clients_.emplace_back(std::make_shared<FakeClient>()));
  client.connect(*node.lobby, *node.accounts, "home");
  client.say(fmt::format("hello {{ protocol_version: {} }}", wire::protocol_version));
  return client;
}

FakeClient& TestCluster::signed_in(int server, const std::string& name,
                                   const std::string& sign_in) {
  FakeClient& client = connect(server);
  ask(client, fmt::format("sign_in {{ name: '{}' key: '{}' {} }}", name,
                          std::string(wire::name_key_bytes, 'k'), sign_in));
  return client;
}

const v1::ServerMessage& TestCluster::ask(FakeClient& client, const std::string& request) {
  client.say(request);
  settle();
  return client.last();
}

std::string TestCluster::admin_request(int server, const std::string& text) {
  Node& node = node_at(server);
  return run_admin_request(text, *node.lobby, *node.accounts,
                           [this](const FakeClient&) { settle(); });
}

bool TestCluster::run_tasks() {
  bool has_run_any = false;
  for (bool has_run = true; std::exchange(has_run, false);) {
    for (const auto& node : nodes_) {
      while (node->runtime.run_one_task()) has_run = has_run_any = true;
    }
  }
  return has_run_any;
}

bool TestCluster::run_jobs(Node& node) {
  const std::vector<store::DatabaseJob> jobs = std::exchange(node.jobs, {});
  for (const store::DatabaseJob& job : jobs)
    job.done(store::run_in_one_transaction(*database_, {&job, 1}).front());
  return !jobs.empty();
}

void TestCluster::settle() {
  for (bool is_busy = true; is_busy;) {
    is_busy = run_tasks();
    for (const auto& node : nodes_) is_busy = run_jobs(*node) || is_busy;
  }
}

void TestCluster::wait(std::int64_t seconds) {
  settle();
  for (const auto& node : nodes_) node->runtime.pass_time(std::chrono::seconds(seconds));
  settle();
}

Instant TestCluster::now() { return nodes_.front()->runtime.now(); }

}  // namespace warren::service
