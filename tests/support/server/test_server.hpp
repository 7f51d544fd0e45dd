// The real host code on a machine, a store and connections that a test controls.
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

namespace warren::service {

// One connection. Like a real one, it hands over a message only when the last has been handled.
class FakeClient : public Outbox, public std::enable_shared_from_this<FakeClient> {
 public:
  void connect(Lobby& lobby, AccountService& accounts, const std::string& address);
  // Nothing more passes either way, and the server does not know.
  void fall_silent() { is_silent_ = true; }
  // The server is gone.
  void disconnect();
  void say(const v1::ClientMessage& message);
  // A ClientMessage in protobuf's text form: "ping {}".
  void say(const std::string& text);
  // A v1::Action in the same form: "move: E".
  void act(const std::string& action) { say("command { action { " + action + " } }"); }
  void hang_up();
  [[nodiscard]] bool is_connected() const { return session_ && !has_hung_up_ && !is_silent_; }

  void send(wire::Frame frame) override;
  void close(std::string reason) override;

  // Such as "1 DONE".
  [[nodiscard]] std::vector<std::string> answers() const;
  // Such as "Ada: hello".
  [[nodiscard]] std::vector<std::string> chat() const;
  // What it was told as it was let in to play.
  [[nodiscard]] std::string note() const;
  [[nodiscard]] const v1::ServerMessage& last() const { return heard.back(); }

  std::vector<v1::ServerMessage> heard;
  View view;  // Rebuilt from the updates.
  std::uint64_t update_number = 0;
  wire::Frame last_update;
  std::map<std::uint64_t, std::string> update_bytes;  // Keyframes aside.
  bool may_go_on = false;
  std::string ticket;
  std::string recording;  // Of the hero who is played or watched.
  std::string closed_because;

 private:
  void enqueue(std::function<void(const RequestGuard&)> step);
  void hand_over_next();

  std::shared_ptr<Strand> strand_;
  std::unique_ptr<Session> session_;
  std::deque<std::function<void(const RequestGuard&)>> steps_;
  bool busy_ = false;
  bool has_hung_up_ = false;
  bool is_silent_ = false;
};

// This release with the built-in content alone.
[[nodiscard]] std::shared_ptr<Rulesets> built_in_rulesets();
// The same with one mod, or as another release.
[[nodiscard]] std::shared_ptr<Rulesets> rulesets_with(const std::string& mod,
                                                      const Release& release = {});

class TestServer {
 public:
  explicit TestServer(int seed = 0, std::shared_ptr<Rulesets> first_rulesets = built_in_rulesets());
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;
  ~TestServer();

  // Each settles before it returns.
  FakeClient& connect(const std::string& address = "home");
  FakeClient& signed_in(const std::string& name, char key = 'k');
  FakeClient& player(const std::string& name, const std::string& world = "w",
                     const std::string& seed = "1");
  FakeClient& watcher(const std::string& player);

  // Runs until nothing is left to do.
  void settle();
  void run_without_storing();
  void wait(int seconds);

  // The server ends without a word, having stored so many of the jobs that wait, and starts again.
  void crash(std::size_t jobs_done_first = 0);
  // It is stopped as by a signal. The next start is for the test to make.
  void stop();
  void start();

  // A connection that has said nothing yet, and that lasts only as long as it is kept.
  std::shared_ptr<FakeClient> dial(const std::string& address = "home");

  [[nodiscard]] Lobby& lobby() { return *lobby_; }
  [[nodiscard]] AccountService& accounts() { return *accounts_; }
  [[nodiscard]] const game::Content& content() const { return rulesets->current().content; }
  // As the store has it.
  [[nodiscard]] game::World world(const std::string& name = "w");
  // Such as "delete_world: 'w'", in protobuf's text form. It returns all that the host is told.
  std::string order(const std::string& text);

  settings::Settings settings;
  FakeRuntime runtime;
  FakeStore store;
  std::shared_ptr<Rulesets> rulesets;  // For the next start.
  CrashQuarantine quarantine;
  // The xlogfile and livelog. They are written only if there is a map at the start.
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
