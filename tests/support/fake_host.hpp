// The real host code on a machine, a store and connections that a test controls.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "content/loader.hpp"
#include "core/view.hpp"
#include "host/lobby.hpp"
#include "host/session.hpp"
#include "store/memory_store.hpp"

namespace warren {

// Its strands take turns in an order that the seed decides. Its time stands still.
class FakeMachine : public Machine {
 public:
  explicit FakeMachine(int seed) : rng_(derive_key("machine", std::to_string(seed))) {}

  std::shared_ptr<Strand> make_strand() override;
  Instant now() override { return now_; }
  Key random_key() override { return derive_key("key", std::to_string(rng_.below(1 << 30))); }

  // False if there was nothing to do.
  bool run_one_task();
  void pass_time(std::chrono::seconds time) { now_ += time; }

 private:
  class FakeStrand;
  Rng rng_;
  Instant now_;
  std::vector<std::shared_ptr<FakeStrand>> strands_;
};

// It keeps journals, and acknowledges them only when told to.
class FakeStore : public MemoryStore {
 public:
  FakeStore() : MemoryStore(1'000) {}

  void append(const std::string& world, std::vector<std::string> entries,
              std::function<void()> stored) override;
  // False if nothing was waiting.
  bool acknowledge_one();
  // The journal of the latest world of this name.
  [[nodiscard]] const std::vector<std::string>& journal_of(const std::string& name) const;

 private:
  std::map<std::string, std::vector<std::string>> journals_;
  std::map<std::string, std::string> ids_;
  std::deque<std::function<void()>> waiting_;
};

// One connection. Like a real one, it hands over a message only when the last has been handled.
class FakeClient : public Outbox, public std::enable_shared_from_this<FakeClient> {
 public:
  void connect(Lobby& lobby, std::shared_ptr<Strand> strand);
  void disconnect() { session_.reset(); }
  // A ClientMessage in protobuf's text form: "ping {}".
  void say(const std::string& text);
  // A v1::Action in the same form: "move: E".
  void act(const std::string& action) { say("command { action { " + action + " } }"); }
  void hang_up();

  void send(Frame frame) override;
  void close(std::string reason) override { closed_because = std::move(reason); }

  // Such as "1 DONE".
  [[nodiscard]] std::vector<std::string> answers() const;
  [[nodiscard]] const v1::ServerMessage& last() const { return heard.back(); }

  std::vector<v1::ServerMessage> heard;
  View view;  // Rebuilt from the updates.
  std::uint64_t update_number = 0;
  std::map<std::uint64_t, std::string> update_bytes;  // Keyframes aside.
  bool may_go_on = false;
  std::string ticket;
  std::string closed_because;

 private:
  void enqueue(std::function<void(const Receipt&)> step);
  void hand_over_next();

  std::shared_ptr<Strand> strand_;
  std::unique_ptr<Session> session_;
  std::deque<std::function<void(const Receipt&)>> steps_;
  bool busy_ = false;
};

class FakeHost {
 public:
  explicit FakeHost(int seed = 0, const Content& content = built_in_content());
  FakeHost(const FakeHost&) = delete;
  FakeHost& operator=(const FakeHost&) = delete;
  ~FakeHost();

  // Each settles before it returns.
  FakeClient& connect();
  FakeClient& signed_in(const std::string& name, char key = 'k');
  FakeClient& player(const std::string& name, const std::string& world = "w",
                     const std::string& seed = "1");
  FakeClient& watcher(const std::string& player);

  // Runs until nothing is left to do.
  void settle();
  void run_without_storing();
  void wait(int seconds);

  // As its journal has it.
  [[nodiscard]] World world(const std::string& name = "w") const;

  Settings settings;
  FakeMachine machine;
  FakeStore store;

 private:
  Lobby lobby_;
  std::vector<std::shared_ptr<FakeClient>> clients_;
};

}  // namespace warren
