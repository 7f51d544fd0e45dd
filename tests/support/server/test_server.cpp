#include "support/server/test_server.hpp"

#include <utility>

#include <fmt/ranges.h>
#include <google/protobuf/text_format.h>

#include "content/loader.hpp"
#include "core/errors.hpp"
#include "service/admin/admin_handler.hpp"
#include "service/persistence/recovery.hpp"
#include "store/tables.hpp"
#include "wire/diff.hpp"

namespace warren::service {

void FakeClient::connect(Lobby& lobby, AccountService& accounts, const std::string& address,
                         ProxyInfo proxy) {
  strand_ = lobby.context().runtime.make_strand();
  session_ =
      std::make_unique<Session>(lobby, accounts, shared_from_this(), address, std::move(proxy));
}

void FakeClient::disconnect() {
  has_hung_up_ = true;
  steps_.clear();
  session_.reset();
}

void FakeClient::say(const v1::ClientMessage& message) {
  if (has_hung_up_) return;
  enqueue([this, message](const RequestGuard& guard) {
    if (!is_silent_ && session_->may_pipeline(message))
      return session_->receive(message, session_->pipeline().add(nullptr));
    after_pipeline(guard, [this, message](const RequestGuard& later) {
      if (!is_silent_) session_->receive(message, later);
    });
  });
}

void FakeClient::say(const std::string& text) {
  v1::ClientMessage message;
  ensure(google::protobuf::TextFormat::ParseFromString(text, &message), "no such message");
  say(message);
}

void FakeClient::hold(RequestGuard guard) {
  if (has_hung_up_) return;
  enqueue(
      [this, held = std::move(guard)](const RequestGuard&) { session_->pipeline().hold(held); });
}

void FakeClient::hang_up() {
  if (std::exchange(has_hung_up_, true)) return;
  enqueue([this](const RequestGuard& guard) {
    after_pipeline(guard,
                   [this](const RequestGuard&) { std::exchange(session_, nullptr)->close(); });
  });
}

void FakeClient::close(std::string reason) {
  if (!std::exchange(is_silent_, true)) closed_because = std::move(reason);
  hang_up();
}

void FakeClient::after_pipeline(const RequestGuard& guard, const Step& step) {
  if (session_->pipeline().is_empty()) return step(guard);
  steps_.push_front(step);
  session_->pipeline().hold(guard);
}

void FakeClient::enqueue(Step step) {
  steps_.push_back(std::move(step));
  if (!std::exchange(busy_, true))
    strand_->post([self = shared_from_this()] { self->submit_next(); });
}

void FakeClient::submit_next() {
  busy_ = !steps_.empty();
  if (!busy_) return;
  const auto step = std::move(steps_.front());
  steps_.pop_front();
  step(make_request_guard(
      [self = shared_from_this()] { self->strand_->post([self] { self->submit_next(); }); }));
}

void FakeClient::send(wire::Frame frame) {
  if (is_silent_) return;
  ensure(frame->size() <= wire::max_server_frame_bytes, "a frame that no client would take");
  v1::ServerMessage& message = heard.emplace_back();
  wire::decode_frame(frame, message);
  if (message.has_playing()) ticket = message.playing().ticket();
  if (message.has_playing()) recording = message.playing().recording();
  if (message.has_watching()) recording = message.watching().recording();
  if (message.has_go_on_offer()) may_go_on = message.go_on_offer().open();
  if (!message.has_update()) return;

  const v1::Update& update = message.update();
  ensure(update.keyframe() || update.number() == update_number + 1, "an update out of order");
  view = wire::patch(update.keyframe() ? View{} : view, update.diff());
  update_number = update.number();
  last_update = frame;
  if (!update.keyframe()) update_bytes[update_number] = *frame;
}

void FakeClient::send_coalesced(const wire::Frame& frame) {
  last_coalesced = frame;
  send(frame);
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

std::vector<std::string> FakeClient::chat() const {
  std::vector<std::string> found;
  for (const v1::ServerMessage& message : heard) {
    if (message.has_chat()) found.push_back(message.chat().sender() + ": " + message.chat().text());
  }
  return found;
}

std::string FakeClient::note() const {
  const auto playing = std::ranges::find_if(heard, &v1::ServerMessage::has_playing);
  ensure(playing != heard.end(), "it was never let in");
  return playing->playing().note();
}

std::shared_ptr<Rulesets> built_in_rulesets() {
  static const auto rulesets = std::make_shared<Rulesets>(content::content_files_with(""));
  return rulesets;
}

std::shared_ptr<Rulesets> rulesets_with(const std::string& mod, const Release& release) {
  content::ContentFiles files = content::content_files_with("");
  if (!mod.empty()) files.mods.push_back({"mod.toml", mod});
  return std::make_shared<Rulesets>(files, release);
}

TestServer::TestServer(int seed, std::shared_ptr<Rulesets> first_rulesets)
    : runtime(seed), rulesets(std::move(first_rulesets)) {
  settings.commands_per_second = 1'000'000;  // The fake clock stands still between commands.
  start();
}

TestServer::~TestServer() { end_process(0); }

void TestServer::crash(std::size_t jobs_done_first) {
  end_process(jobs_done_first);
  start();
}

void TestServer::stop() {
  bool is_closed = false;
  lobby_->stop([&] { is_closed = true; });
  settle();
  if (!is_closed) wait(1);  // Lets a paused world try to save once more.
  ensure(is_closed, "the lobby did not close");
  end_process(0);
}

void TestServer::start() {
  store.database.transact([&] { store::tables::move_shared_journal_rows(store.database); });
  connections_.emplace(runtime, settings)
      .set_sanctions(
          store::tables::save_sanctions(store.database, {}, to_unix_seconds(runtime.now())));
  running_rulesets_ = rulesets;
  const ServerContext context{runtime,    store,         *rulesets,
                              settings,   *connections_, quotas_.emplace(settings),
                              quarantine, spill_area};
  if (logs) {
    log_writer_.emplace(context, [this](store::GameLog log, const std::vector<std::string>& lines) {
      std::vector<std::string>& file = (*logs)[log];
      for (const std::string& line : lines) {
        if (std::ranges::find(file, line) == file.end()) file.push_back(line);
      }
    });
  }
  lobby_.emplace(context, store::tables::list_worlds(store.database), [this] {
    if (log_writer_) log_writer_->wake();
  });
  accounts_.emplace(context);
}

// Destroying the service in mid-task would release RequestGuards that call into destroyed objects.
// So the service is cut off from its clients and its store instead, and winds down with no effect
// on either.
void TestServer::end_process(std::size_t jobs_done_first) {
  for (const auto& client : dialled_) client->fall_silent();
  store.do_unreported(jobs_done_first);
  if (lobby_) lobby_->stop([] {});
  for (int round = 0; round < 2; ++round) {
    do run_without_storing();
    while (store.acknowledge_one(FakeStore::Failure::fails));
    runtime.pass_time(std::chrono::seconds(1 - round));
  }
  for (const auto& client : std::exchange(dialled_, {})) client->disconnect();
  runtime.forget_tasks();
  lobby_.reset();
  log_writer_.reset();
  accounts_.reset();
  connections_.reset();
}

std::shared_ptr<FakeClient> TestServer::dial(const std::string& address) {
  std::erase_if(dialled_, [](const auto& client) { return client.use_count() == 1; });
  const auto& client = dialled_.emplace_back(std::make_shared<FakeClient>());
  client->connect(*lobby_, *accounts_, address);
  return client;
}

FakeClient& TestServer::connect(const std::string& address) {
  FakeClient& client = *clients_.emplace_back(dial(address));
  client.say(fmt::format("hello {{ protocol_version: {} }}", wire::protocol_version));
  settle();
  return client;
}

FakeClient& TestServer::signed_in(const std::string& name, char key) {
  FakeClient& client = connect();
  client.say(fmt::format("sign_in {{ name: '{}' key: '{}' }}", name, std::string(32, key)));
  settle();
  return client;
}

FakeClient& TestServer::player(const std::string& name, const std::string& world,
                               const std::string& seed) {
  FakeClient& client = signed_in(name);
  client.say(fmt::format("play {{ world: '{}' seed: '{}' role: 'fighter' }}", world, seed));
  settle();
  return client;
}

FakeClient& TestServer::watcher(const std::string& player) {
  FakeClient& client = connect();
  client.say(fmt::format("watch {{ player: '{}' }}", player));
  settle();
  return client;
}

void TestServer::settle() {
  do {
    run_without_storing();
  } while (store.acknowledge_one());
}

void TestServer::run_without_storing() {
  while (runtime.run_one_task()) {
  }
}

void TestServer::wait(int seconds) {
  settle();
  runtime.pass_time(std::chrono::seconds(seconds));
  settle();
}

game::World TestServer::world(const std::string& name) {
  CommitBuffer output;
  const Recovered recovered = recover(*rulesets, store.stored(name), output);
  ensure(!recovered.damage, "a stored world is damaged");
  return recovered.state->world();
}

std::string TestServer::admin_request(const std::string& text) {
  return run_admin_request(text, *lobby_, *accounts_, [this](const FakeClient& admin) {
    settle();
    if (admin.heard.empty()) wait(1);  // Lets a paused world try to save again.
  });
}

std::string run_admin_request(const std::string& text, Lobby& lobby, AccountService& accounts,
                              const std::function<void(const FakeClient&)>& settle) {
  v1::AdminRequest request;
  ensure(google::protobuf::TextFormat::ParseFromString(text, &request), "no such order");
  const auto admin = std::make_shared<FakeClient>();
  handle_admin_request(request, {admin}, lobby, accounts);
  settle(*admin);
  ensure(admin->heard.size() == 1, "an admin request has one reply");
  if (admin->last().has_refusal()) return "refused: " + admin->last().refusal().text();
  return fmt::format("{}", fmt::join(admin->last().summary().lines(), "\n"));
}

}  // namespace warren::service
