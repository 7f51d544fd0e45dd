#include "support/fake_host.hpp"

#include <utility>

#include <fmt/core.h>
#include <google/protobuf/text_format.h>

#include "content/loader.hpp"
#include "core/errors.hpp"
#include "save/journal.hpp"
#include "warren/v1/journal.pb.h"
#include "wire/diff.hpp"

namespace warren {

class FakeMachine::FakeStrand : public Strand {
 public:
  void post(Task task) override { tasks.push_back(std::move(task)); }
  void wake_at(std::optional<Instant> when, Task task) override {
    alarm = when;
    on_alarm = std::move(task);
  }

  std::deque<Task> tasks;
  std::optional<Instant> alarm;
  Task on_alarm;
};

std::shared_ptr<Strand> FakeMachine::make_strand() {
  return strands_.emplace_back(std::make_shared<FakeStrand>());
}

bool FakeMachine::run_one_task() {
  std::vector<FakeStrand*> ready;
  for (const auto& strand : strands_) {
    if (strand->alarm && *strand->alarm <= now_) {
      strand->alarm.reset();
      strand->post(std::move(strand->on_alarm));
    }
    if (!strand->tasks.empty()) ready.push_back(strand.get());
  }
  if (ready.empty()) return false;
  std::deque<Task>& tasks = rng_.pick(ready)->tasks;
  const Task task = std::move(tasks.front());
  tasks.pop_front();
  task();
  return true;
}

void FakeStore::append(const std::string& world, std::vector<std::string> entries,
                       std::function<void()> stored) {
  if (v1::JournalEntry first; first.ParseFromString(entries.front()) && first.has_found()) {
    ids_[first.found().name()] = world;
  }
  waiting_.emplace_back([this, world, entries = std::move(entries), stored = std::move(stored)] {
    journals_[world].insert(journals_[world].end(), entries.begin(), entries.end());
    stored();
  });
}

bool FakeStore::acknowledge_one() {
  if (waiting_.empty()) return false;
  const auto acknowledge = std::move(waiting_.front());
  waiting_.pop_front();
  acknowledge();
  return true;
}

const std::vector<std::string>& FakeStore::journal_of(const std::string& name) const {
  return journals_.at(ids_.at(name));
}

void FakeClient::connect(Lobby& lobby, std::shared_ptr<Strand> strand) {
  strand_ = std::move(strand);
  session_ = std::make_unique<Session>(lobby, shared_from_this());
}

void FakeClient::say(const std::string& text) {
  v1::ClientMessage message;
  ensure(google::protobuf::TextFormat::ParseFromString(text, &message), "no such message");
  enqueue([this, message](const Receipt& receipt) { session_->receive(message, receipt); });
}

void FakeClient::hang_up() {
  enqueue([this](const Receipt&) { session_->close(); });
}

void FakeClient::enqueue(std::function<void(const Receipt&)> step) {
  steps_.push_back(std::move(step));
  if (!std::exchange(busy_, true)) strand_->post([this] { hand_over_next(); });
}

void FakeClient::hand_over_next() {
  busy_ = !steps_.empty();
  if (!busy_) return;
  const auto step = std::move(steps_.front());
  steps_.pop_front();
  step(make_receipt([this] { strand_->post([this] { hand_over_next(); }); }));
}

void FakeClient::send(Frame frame) {
  FrameSplitter splitter(max_server_frame_bytes);
  splitter.feed(*frame);
  v1::ServerMessage& message = heard.emplace_back();
  decode_payload(splitter.next().value(), message);
  if (message.has_playing()) ticket = message.playing().ticket();
  if (message.has_go_on_offer()) may_go_on = message.go_on_offer().open();
  if (!message.has_update()) return;

  const v1::Update& update = message.update();
  ensure(update.keyframe() || update.number() == update_number + 1, "an update out of order");
  view = patch(update.keyframe() ? View{} : view, update.diff());
  update_number = update.number();
  if (!update.keyframe()) update_bytes[update_number] = *frame;
}

std::vector<std::string> FakeClient::answers() const {
  std::vector<std::string> found;
  for (const v1::ServerMessage& message : heard) {
    if (!message.has_answer()) continue;
    found.push_back(fmt::format("{} {}", message.answer().command(),
                                v1::Answer::Outcome_Name(message.answer().outcome())));
  }
  return found;
}

FakeHost::FakeHost(int seed, const Content& content)
    : machine(seed), lobby_({machine, store, content, settings}) {}

FakeHost::~FakeHost() {
  for (const auto& client : clients_) client->hang_up();
  settle();
  for (const auto& client : clients_) client->disconnect();
}

FakeClient& FakeHost::connect() {
  FakeClient& client = *clients_.emplace_back(std::make_shared<FakeClient>());
  client.connect(lobby_, machine.make_strand());
  client.say(fmt::format("hello {{ protocol_version: {} }}", protocol_version));
  settle();
  return client;
}

FakeClient& FakeHost::signed_in(const std::string& name, char key) {
  FakeClient& client = connect();
  client.say(fmt::format("sign_in {{ name: '{}' key: '{}' }}", name, std::string(32, key)));
  settle();
  return client;
}

FakeClient& FakeHost::player(const std::string& name, const std::string& world,
                             const std::string& seed) {
  FakeClient& client = signed_in(name);
  client.say(fmt::format("play {{ world: '{}' seed: '{}' role: 'fighter' }}", world, seed));
  settle();
  return client;
}

FakeClient& FakeHost::watcher(const std::string& player) {
  FakeClient& client = connect();
  client.say(fmt::format("watch {{ player: '{}' }}", player));
  settle();
  return client;
}

void FakeHost::settle() {
  do {
    run_without_storing();
  } while (store.acknowledge_one());
}

void FakeHost::run_without_storing() {
  while (machine.run_one_task()) {
  }
}

void FakeHost::wait(int seconds) {
  settle();
  machine.pass_time(std::chrono::seconds(seconds));
  settle();
}

World FakeHost::world(const std::string& name) const {
  return replay(lobby_.host().content, store.journal_of(name));
}

}  // namespace warren
