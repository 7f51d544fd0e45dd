// How a running world takes the requests of its players, its watchers and the host.
#include <utility>

#include "core/errors.hpp"
#include "service/base/replies.hpp"
#include "service/history/recording_requests.hpp"
#include "service/worlds/account_changes.hpp"
#include "service/worlds/admission.hpp"
#include "service/worlds/content_update.hpp"
#include "service/worlds/governing.hpp"
#include "service/worlds/party_request_handler.hpp"
#include "service/worlds/request_dispatch.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {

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

}  // namespace warren::service
