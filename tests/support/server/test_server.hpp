// The real service code, run on a runtime, a store and connections that a test controls.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/view.hpp"
#include "service/accounts/account_service.hpp"
#include "service/base/quotas.hpp"
#include "service/history/game_log_writer.hpp"
#include "service/lobby/lobby.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/sessions/session.hpp"
#include "support/server/fake_runtime.hpp"
#include "support/server/fake_store.hpp"
#include "support/server/temp_spill_file.hpp"

namespace warren::service {

// One connection. Like a real connection, it gives its session a message only when the previous
// message has been handled, unless the session lets it be pipelined.
class FakeClient : public Outbox, public std::enable_shared_from_this<FakeClient> {
 public:
  void connect(Lobby& lobby, AccountService& accounts, const std::string& address,
               ProxyInfo proxy = {});
  // Stops all messages in both directions, without telling the server.
  void fall_silent() { is_silent_ = true; }
  // Drops the session without closing it, as when the server's process has ended.
  void disconnect();
  void say(const v1::ClientMessage& message);
  // Sends a ClientMessage that is written in protobuf's text form: "ping {}".
  void say(const std::string& text);
  // Sends a command whose v1::Action is written in protobuf's text form: "move: E".
  void act(const std::string& action) { say("command { action { " + action + " } }"); }
  // Holds the guard until all that has been sent so far is handled.
  void hold(RequestGuard guard);
  void hang_up();
  [[nodiscard]] bool is_connected() const { return session_ && !has_hung_up_ && !is_silent_; }

  void send(wire::Frame frame) override;
  void send_coalesced(const wire::Frame& frame) override;
  void close(std::string reason) override;

  // The answers received so far, each in the form "1 DONE".
  [[nodiscard]] std::vector<std::string> answers() const;
  // The chat received so far, each line in the form "Ada: hello".
  [[nodiscard]] std::vector<std::string> chat() const;
  // The note in the first Playing message that the client received.
  [[nodiscard]] std::string note() const;
  [[nodiscard]] const v1::ServerMessage& last() const { return heard.back(); }

  std::vector<v1::ServerMessage> heard;
  View view;  // Rebuilt from the updates.
  std::uint64_t update_number = 0;
  wire::Frame last_update;
  wire::Frame last_coalesced;  // The last frame that a busy server might have held back.
  std::map<std::uint64_t, std::string> update_bytes;  // By update number, without keyframes.
  bool may_go_on = false;
  std::string ticket;
  std::string recording;  // The recording id of the hero who is played or watched.
  std::string closed_because;

 private:
  using Step = std::function<void(const RequestGuard&)>;

  void after_pipeline(const RequestGuard& guard, const Step& step);
  void enqueue(Step step);
  void submit_next();

  std::shared_ptr<Strand> strand_;
  std::unique_ptr<Session> session_;
  std::deque<Step> steps_;
  bool busy_ = false;
  bool has_hung_up_ = false;
  bool is_silent_ = false;
};

// Returns the rulesets of this release, with only the built-in content.
[[nodiscard]] std::shared_ptr<Rulesets> built_in_rulesets();
// Returns rulesets with the built-in content and one mod (none if `mod` is empty), as `release`
// would have them.
[[nodiscard]] std::shared_ptr<Rulesets> rulesets_with(const std::string& mod,
                                                      const Release& release = {});

// Sends an AdminRequest in protobuf's text form, and calls `settle` with the client that gets the
// reply. Returns the lines of the reply, or "refused: " and the reason.
std::string run_admin_request(const std::string& text, Lobby& lobby, AccountService& accounts,
                              const std::function<void(const FakeClient&)>& settle);

class TestServer {
 public:
  explicit TestServer(int seed = 0, std::shared_ptr<Rulesets> first_rulesets = built_in_rulesets());
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;
  ~TestServer();

  // connect(), signed_in(), player() and watcher() each make a new client, and call settle() before
  // they return.
  FakeClient& connect(const std::string& address = "home");
  FakeClient& signed_in(const std::string& name, char key = 'k');
  FakeClient& player(const std::string& name, const std::string& world = "w",
                     const std::string& seed = "1");
  FakeClient& watcher(const std::string& player);

  // Runs tasks and store jobs until none is left.
  void settle();
  void run_without_storing();
  void wait(int seconds);

  // Ends the server with no warning, and starts it again. The first `jobs_done_first` waiting store
  // jobs are done before the crash.
  void crash(std::size_t jobs_done_first = 0);
  // Stops the server cleanly, as a signal would. The test must call start() itself.
  void stop();
  void start();

  // Returns a connection that has sent nothing yet. The caller must keep it alive.
  std::shared_ptr<FakeClient> dial(const std::string& address = "home");

  [[nodiscard]] Lobby& lobby() { return *lobby_; }
  [[nodiscard]] AccountService& accounts() { return *accounts_; }
  [[nodiscard]] const game::Content& content() const { return rulesets->current().content; }
  // Returns a world as it would be recovered from the store.
  [[nodiscard]] game::World world(const std::string& name = "w");
  // Runs an AdminRequest such as "delete_world: 'w'", as run_admin_request() does.
  std::string admin_request(const std::string& text);

  settings::Settings settings;
  FakeRuntime runtime;
  FakeStore store;
  std::shared_ptr<Rulesets> rulesets;  // The rulesets that the next start() will use.
  CrashQuarantine quarantine;
  std::shared_ptr<SpillArea> spill_area = temp_spill_file();
  // The lines of the xlogfile and livelog. They are written only if this holds a map when the
  // server starts.
  std::optional<std::map<store::GameLog, std::vector<std::string>>> logs;

 private:
  void end_process(std::size_t jobs_done_first);

  std::shared_ptr<Rulesets> running_rulesets_;
  std::optional<ConnectionRegistry> connections_;
  std::optional<Quotas> quotas_;
  std::optional<GameLogWriter> log_writer_;
  std::optional<Lobby> lobby_;
  std::optional<AccountService> accounts_;
  std::vector<std::shared_ptr<FakeClient>> dialled_;
  std::vector<std::shared_ptr<FakeClient>> clients_;
};

}  // namespace warren::service
