#include "service/worlds/running_world.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "service/base/log_scope.hpp"
#include "service/base/replies.hpp"
#include "service/worlds/admission.hpp"
#include "service/worlds/world_loader.hpp"

namespace warren::service {
namespace {

wire::Frame pause_frame(const std::string& text) {
  v1::ServerMessage message;
  message.mutable_pause()->set_text(text);
  return wire::encode_frame(message);
}

bool has_living_hero(const WorldWithSeats& state) {
  return std::ranges::any_of(state.seats(),
                             [](const auto& entry) { return !entry.second.has_finished(); });
}

}  // namespace

RunningWorld::RunningWorld(ServerContext context, std::shared_ptr<Strand> strand, store::WorldId id,
                           std::string name, Callbacks callbacks)
    : context_(std::move(context)),
      strand_(std::move(strand)),
      id_(id),
      name_(std::move(name)),
      callbacks_(std::move(callbacks)) {}

// Running tasks.

void RunningWorld::post(Caller caller, Task work) {
  strand_->post([self = shared_from_this(), caller = std::move(caller), work = std::move(work)] {
    self->run(caller, work);
  });
}

// This is for entering and leaving. The caller's connection is waiting for its guard, or has gone,
// so no later request from it can overtake this one.
void RunningWorld::post_low_priority(Caller caller, Task work) {
  strand_->post_low_priority([self = shared_from_this(), caller = std::move(caller),
                              work = std::move(work)] { self->run(caller, work); });
}

// Every request and timer goes through here.
void RunningWorld::run(const Caller& caller, const Task& work) {
  if (phase_ == Phase::opening) {
    waiting_to_open_.emplace_back([this, caller, work] { run(caller, work); });
    return;
  }
  const LogScope scope(caller.outbox.get(), id_);
  try {
    if (loaded_) loaded_->timeouts.follow_clock(saver_.journal());
    work();
    if (phase_ == Phase::open && !saver_.is_paused()) advance();
    if (phase_ == Phase::ended && !saver_.is_paused()) set_timer(loaded_->spectators.update(false));
  } catch (const std::exception& error) {
    fail(caller, error);
  }
  if (!saver_.is_paused()) output_.hold_request(caller.guard);
  saver_.commit();
}

// Does all that has become due, and sets the timer for what comes next.
void RunningWorld::advance() {
  LoadedWorld& world = *loaded_;
  world.timeouts.step_out_missing_players();
  world.timeouts.step_out_leaderless_players();
  do {
    world.companions.keep_with_people();
    world.commands.play_queued_actions();
    if (world.commands.step_journeys()) {
      output_.after_batch([this] {
        post({}, [this] {
          if (loaded_) loaded_->commands.on_steps_saved();
        });
      });
    }
    world.commands.play_queued_actions();
  } while (world.timeouts.step_out_an_idler());
  world.companions.keep_with_people();
  world.timeouts.release_withheld_relic();
  if (!has_living_hero(*world.state)) return end();

  const bool have_players_changed = world.presence.update(*world.state, *saver_.journal());
  if (have_players_changed) {
    output_.after_stored(
        [this, players = world.presence.players(), access = world.state->access()] {
          callbacks_.on_players_changed(players, access);
        });
  }
  const std::optional<Instant> next_for_watchers = world.spectators.update(have_players_changed);
  // While updates are delayed, the lobby needs the world in memory to say what may be told.
  const bool is_in_use = !connections_.all().empty() || world.spectators.has_delayed_updates();
  if (world.timeouts.is_due_to_unload(is_in_use)) return close();
  set_timer(earlier_of(earlier_of(next_for_watchers, world.companions.next_step_time()),
                       world.timeouts.review_waits(*saver_.journal())));
}

void RunningWorld::set_timer(std::optional<Instant> when) {
  if (std::exchange(timer_, when) == when) return;
  strand_->set_timer(when, [weak = weak_from_this()] {
    // The timer is set afresh even if the clock was put back, and so nothing is due yet.
    if (const auto self = weak.lock()) self->run({}, [&] { self->set_timer(std::nullopt); });
  });
}

// Opening and closing.

void RunningWorld::create(const PlayRequest& request) {
  finish_opening(request.caller, [this, request] {
    set_state(make_new_world(context_, name_, request, output_));
    saver_.start_journal({id_, 1}, 0).set_new_name(name_);
    admit(request);
  });
}

void RunningWorld::open(store::ClaimMode claim) { load(claim, std::nullopt); }

void RunningWorld::rewind(AdminTask task) { load(store::ClaimMode::if_free, std::move(task)); }

void RunningWorld::load(store::ClaimMode claim, std::optional<AdminTask> rewinding) {
  saver_.set_is_in_store(true);
  context_.store.open_world(id_, claim,
                            [self = shared_from_this(), task = std::move(rewinding)](
                                store::StoreResult<std::optional<store::StoredWorld>> stored) {
                              self->finish_opening({nullptr, task ? task->guard : nullptr},
                                                   [self, task, stored = std::move(stored)] {
                                                     self->on_loaded(stored, task);
                                                   });
                            });
}

// Runs the world's first task, and then the requests that came while it was opening.
void RunningWorld::finish_opening(Caller caller, Task work) {
  strand_->post_low_priority(
      [self = shared_from_this(), caller = std::move(caller), work = std::move(work)] {
        self->phase_ = Phase::open;
        self->run(caller, work);
        self->crash_mark_.reset();
        for (const Task& task : std::exchange(self->waiting_to_open_, {})) task();
      });
}

void RunningWorld::on_loaded(const store::StoreResult<std::optional<store::StoredWorld>>& stored,
                             const std::optional<AdminTask>& rewinding) {
  if (stored.error) return close(store_error_reply(*stored.error));
  saver_.set_is_in_store(stored.value.has_value());
  if (!stored.value || stored.value->is_held_elsewhere) return close();

  const store::StoredWorld& records = *stored.value;
  LoadResult result = load_world(context_, records, rewinding.has_value(), output_, crash_mark_);
  if (result.hold) {
    output_.after_batch(
        [this, lines = describe_hold(name_, *result.hold, records, context_.settings)] {
          callbacks_.on_held(lines);
        });
    return close(refusal_reply(
        v1::Refusal::CANNOT_OPEN,
        fmt::format("The world {} is safe, but cannot be opened: {}. Tell the server's host.",
                    name_, result.hold->cause)));
  }
  if (!result.recovered.state) {
    const std::string damage = result.recovered.damage.value_or("");
    spdlog::error("world {} is lost ({}). The table \"damaged\" keeps what was stored.", name_,
                  damage);
    close(refusal_reply(v1::Refusal::CANNOT_OPEN,
                        fmt::format("The save of the world {} is damaged beyond repair, and its "
                                    "name is free again. The server's host may have a backup.",
                                    name_)));
    return saver_.delete_as_damaged(records.lease, damage);
  }

  set_state(std::move(result.recovered.state));
  JournalWriter& journal = saver_.start_journal(records.lease, result.recovered.number);
  resume_world(*loaded_, journal, records, result);
  if (!result.rewound_for) return;
  output_.after_stored([report = rewinding->report,
                        text = announce_rewind(*loaded_, journal, records, *result.rewound_for)] {
    report({true, text});
  });
}

void RunningWorld::set_state(std::unique_ptr<WorldWithSeats> state) {
  const auto report = [this](std::vector<HeroStatus> statuses) {
    output_.after_stored([this, statuses = std::move(statuses)] {
      if (!has_reported_closed_ || phase_ == Phase::ended) callbacks_.on_hero_statuses(statuses);
    });
  };
  WorldWithSeats& seats = *state;
  loaded_ = std::make_unique<LoadedWorld>(context_, name_, output_, connections_, std::move(state),
                                          Spectators(context_, seats, output_, report));
}

// The game is over. The world stays in memory for those who are still connected.
void RunningWorld::end() {
  const WorldWithSeats& state = *loaded_->state;
  spdlog::info("world {} ends: {}", name_,
               state.world().won ? "it is won" : "no hero is left alive");
  phase_ = Phase::ended;
  set_timer(std::nullopt);
  saver_.journal()->set_access(state.access());
  saver_.journal()->mark_ended();
  output_.after_stored([this] { report_closed(CloseReason::gone); });
}

void RunningWorld::stop() {
  post({}, [this] {
    saver_.set_stopping();
    saver_.allow_reserve();
    connections_.disconnect_all(v1::Goodbye::SERVER_STOPPING, stopping_notice);
    if (phase_ != Phase::closed) close();
  });
}

// Nobody may be connected. Any refusal is sent to those who are still on their way in.
void RunningWorld::close(wire::Frame refusal) {
  if (refusal) refusal_ = std::move(refusal);
  phase_ = Phase::closed;
  set_timer(std::nullopt);
  if (JournalWriter* const journal = saver_.journal()) journal->mark_closing();
  output_.after_batch([this] {
    // After a fault, the lobby recovers the journal at once. That cannot go on for ever, since only
    // an opening that got further than the one before leaves a journal.
    const CloseReason kept =
        saver_.has_written_journal() && refusal_ ? CloseReason::failed : CloseReason::closed;
    report_closed(saver_.is_in_store() ? kept : CloseReason::gone);
    saver_.stop_journal();
    loaded_.reset();
  });
}

// A bug stops the world that it is in, and no other. What the bug may have half done is never
// stored, so the world opens again as its players last saw it.
void RunningWorld::fail(const Caller& caller, const std::exception& error) {
  spdlog::error("world {} stopped by a fault: {}", name_, error.what());
  output_.drop_writes();
  saver_.stop_journal();
  connections_.disconnect_all(
      v1::Goodbye::WORLD_FAILED,
      "A fault in the server has stopped this world. It is saved as you last saw it.",
      caller.outbox);
  close(refusal_reply(v1::Refusal::CANNOT_OPEN,
                      "A fault in the server has just stopped this world."));
}

void RunningWorld::report_closed(CloseReason why) {
  if (!std::exchange(has_reported_closed_, true)) callbacks_.on_closed(why);
}

// What the saver reports.

void RunningWorld::on_write_failed(bool was_paused, Instant retry_at, Task retry) {
  if (!was_paused) {
    callbacks_.on_paused(true);
    for (const auto& [outbox, seat] : connections_.all()) outbox->send(pause_frame(pause_notice));
    connections_.release_waiting_requests();
  }
  timer_.reset();
  strand_->set_timer(retry_at, std::move(retry));
}

void RunningWorld::on_write_done(const store::WorldChange& change, bool was_paused) {
  if (!change.log_lines.empty()) callbacks_.on_log_lines();
  if (!was_paused) return;
  callbacks_.on_paused(false);
  for (const auto& [outbox, seat] : connections_.all()) {
    outbox->send(pause_frame(""));
    seat->mark_active(context_.runtime.now());
  }
  post({}, [] {});  // To do all that has become due during the pause.
}

// A checkpoint's deadline starts with the first record after the last checkpoint, and that record
// is made after advance() has set the timer.
void RunningWorld::on_output_released() {
  if (phase_ != Phase::open) return;
  const std::optional<Instant> deadline = saver_.journal()->checkpoint_deadline();
  if (deadline && (!timer_ || *deadline < *timer_)) set_timer(deadline);
}

void RunningWorld::on_writing_abandoned(bool was_paused) {
  if (was_paused) callbacks_.on_paused(false);
  connections_.disconnect_all(v1::Goodbye::WORLD_MOVED, "This world has been opened anew.");
  close();
}

}  // namespace warren::service
