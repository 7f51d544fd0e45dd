#include "service/worlds/running_world.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "service/base/log_scope.hpp"
#include "service/base/replies.hpp"
#include "service/history/recording_requests.hpp"
#include "service/worlds/account_changes.hpp"
#include "service/worlds/admission.hpp"
#include "service/worlds/content_update.hpp"
#include "service/worlds/governing.hpp"
#include "service/worlds/party_request_handler.hpp"
#include "service/worlds/request_dispatch.hpp"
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

// Requests.

void RunningWorld::play(PlayRequest request, Task try_again) {
  const Caller caller = request.caller;
  post_low_priority(caller, [this, request = std::move(request), try_again = std::move(try_again)] {
    if (!refuse_unless_open(request.caller, try_again)) admit(request);
  });
}

void RunningWorld::watch(WatchRequest request, Task try_again) {
  const Caller caller = request.caller;
  post_low_priority(caller, [this, request = std::move(request), try_again = std::move(try_again)] {
    // Behind a delay, a world that has ended still has something to show.
    const bool is_still_shown = phase_ == Phase::ended && has_reported_closed_;
    if (!is_still_shown && refuse_unless_open(request.caller, try_again)) return;

    const std::shared_ptr<Outbox>& outbox = request.caller.outbox;
    Seat* const seat = loaded_->spectators.admit(outbox, request.viewer, request.watch.player());
    if (seat == nullptr) return;
    connections_.add(outbox, *seat);
    request.client->enter_world(shared_from_this(), name_, ConnectedClient::Activity::watching);
  });
}

// A closed world ignores commands and requests, since their senders have a Goodbye coming.
void RunningWorld::command(const Caller& caller, v1::Command message) {
  strand_->post([self = shared_from_this(), caller, message = std::move(message)] {
    // Nobody enters a world before it has opened, so run() does not keep this task for later.
    ensure(self->phase_ != Phase::opening, "a command came before its world had opened");
    self->hot_memory_.prefetch();
    self->run(caller, [&] { self->receive_command(caller, message); });
    // The list is made while the world is still in the caches, for the next command.
    self->hot_memory_.clear();
    self->hot_memory_.add_object(*self);
    if (self->loaded_) self->loaded_->list_hot_memory(self->hot_memory_);
  });
}

void RunningWorld::receive_command(const Caller& caller, const v1::Command& message) {
  Seat* const seat = phase_ == Phase::closed ? nullptr : connections_.seat_played_by(caller);
  if (seat == nullptr) return;
  saver_.is_paused() ? CommandProcessor::receive_while_paused(*seat, message)
                     : loaded_->commands.receive(*seat, message);
}

void RunningWorld::send_request(const Caller& caller, v1::ClientMessage request) {
  post(caller, [this, caller, request = std::move(request)] {
    if (request.has_get_lore())
      return caller.outbox->send(
          (loaded_ ? loaded_->state->ruleset() : context_.rulesets.current()).lore);
    if (phase_ == Phase::closed) return;
    const PlayState unless_paused = phase_ == Phase::open ? PlayState::running : PlayState::ended;
    dispatch_request(*loaded_, saver_.is_paused() ? PlayState::paused : unless_paused, caller,
                     request);
  });
}

// The newest part of a recording is sent only once all the moves in it have been stored.
void RunningWorld::read_recording(const Caller& caller, Viewer viewer, v1::ClientMessage request) {
  post(caller, [this, caller, viewer = std::move(viewer), request = std::move(request)] {
    if (saver_.is_paused())
      return caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, pause_notice));
    std::optional<UnsavedRecording> tail;
    if (phase_ != Phase::closed) {
      const WorldWithSeats& state = *loaded_->state;
      if (auto segments = state.unsaved_segments_of(recording_in(request), context_.runtime.now()))
        tail = UnsavedRecording{std::move(*segments), state.audience()};
    }
    output_.after_stored([this, caller, viewer, request, tail = std::move(tail)] {
      send_recording_reply(context_, caller, viewer, request, tail);
    });
  });
}

void RunningWorld::leave(const Caller& caller, game::StepOutReason why) {
  post_low_priority(caller, [this, caller, why] {
    remove_connection(caller, [&](const Seat& seat) {
      loaded_->state->step_out(seat, why, context_.runtime.now());
    });
  });
}

void RunningWorld::leave_with_grace(const Caller& caller) {
  post_low_priority(caller, [this, caller] {
    remove_connection(caller, [&](const Seat& /*seat*/) {
      loaded_->timeouts.extend_grace(context_.settings.lease);
    });
  });
}

void RunningWorld::expel(const std::string& account, const RequestGuard& guard) {
  post({nullptr, guard}, [this, account, guard] {
    if (phase_ != Phase::open || !loaded_->state->seats().contains(account)) return;
    saver_.allow_reserve();
    if (saver_.is_paused())
      return output_.after_batch([this, account, guard] { expel(account, guard); });
    remove_deleted_account(*loaded_, loaded_->state->seats().at(account));
  });
}

void RunningWorld::follow_change(const AccountChange& change, AdminTask task) {
  post({nullptr, std::move(task.guard)}, [this, change, report = std::move(task.report)] {
    if (phase_ != Phase::open || saver_.is_paused()) return;
    follow_account_change(*loaded_, *saver_.journal(), change);
    output_.after_stored([report] { report({true}); });
  });
}

void RunningWorld::update_mods(AdminTask task) {
  post({nullptr, std::move(task.guard)}, [this, report = std::move(task.report)] {
    if (phase_ != Phase::open || saver_.is_paused()) return;
    AdminResult result;
    try {
      result = {true, update_content(*loaded_, *saver_.journal(), Mods::update)};
    } catch (const UsageError& error) {
      result = {false, error.what()};
    }
    output_.after_stored([report, result] { report(result); });
  });
}

// Only the store can say that the lease is lost, and it does so by refusing a write.
void RunningWorld::check_lease(std::int64_t token) {
  post({}, [this, token] {
    JournalWriter* const journal = saver_.journal();
    if (journal != nullptr && token > journal->lease().token) journal->request_checkpoint();
  });
}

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

// Entering and leaving.

bool RunningWorld::refuse_unless_open(const Caller& caller, const Task& try_again) {
  if (saver_.is_paused()) {
    caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, pause_notice));
  } else if (refusal_) {
    output_.after_batch([caller, refusal = refusal_] { caller.outbox->send(refusal); });
  } else if (phase_ != Phase::open) {
    output_.after_batch(try_again);
  } else {
    return false;
  }
  return true;
}

void RunningWorld::admit(const PlayRequest& request) {
  if (!admit_player(*loaded_, request)) return;
  request.client->enter_world(shared_from_this(), name_, ConnectedClient::Activity::playing);
  strand_->adopt(*request.caller.outbox);
}

void RunningWorld::remove_connection(const Caller& caller,
                                     const std::function<void(const Seat&)>& if_player) {
  if (Seat* const seat = connections_.seat_of(caller.outbox)) {
    const bool was_player = seat->is_played_by(*caller.outbox);
    connections_.remove(caller.outbox);
    seat->remove(caller.outbox);
    if (was_player && phase_ == Phase::open) {
      if_player(*seat);
      announce_charter(*loaded_->state, context_.settings);
    }
  }
  if (saver_.is_paused()) connections_.release_waiting_requests();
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
