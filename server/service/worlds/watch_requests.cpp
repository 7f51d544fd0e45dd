// How a hosted world serves its watchers.
#include "service/base/replies.hpp"
#include "service/history/recording_requests.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {

void RunningWorld::open_gallery() {
  spectators_.emplace(context_, *state_, output_, [this](std::vector<HeroStatus> hero_statuses) {
    output_.after_stored([this, hero_statuses = std::move(hero_statuses)] {
      if (!has_parted_ || phase_ == Phase::ended) callbacks_.on_hero_statuses(hero_statuses);
    });
  });
}

void RunningWorld::watch(WatchRequest request, Task try_again) {
  const Caller caller = request.caller;
  run_at_leisure(caller, [this, request = std::move(request), try_again = std::move(try_again)] {
    // Behind a delay, a world that has ended still has something to show.
    const bool is_still_shown = phase_ == Phase::ended && has_parted_;
    if (!is_still_shown && turns_away(request.caller, try_again)) return;
    const std::shared_ptr<Outbox>& outbox = request.caller.outbox;
    Seat* const seat = spectators_->admit(outbox, request.viewer, request.watch.player());
    if (seat == nullptr) return;
    attending_[outbox] = seat;
    request.admitted(shared_from_this(), name_);
  });
}

// The tail is lent only once all that is in it has been stored.
void RunningWorld::read_recording(const Caller& caller, Viewer viewer, v1::ClientMessage request) {
  run(caller, [this, caller, viewer = std::move(viewer), request = std::move(request)] {
    if (is_paused_)
      return caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, pause_notice));
    std::optional<UnsavedRecording> tail;
    if (phase_ != Phase::closed) {
      if (auto segments =
              state_->unsaved_segments_of(recording_in(request), context_.runtime.now()))
        tail = UnsavedRecording{std::move(*segments), state_->audience()};
    }
    output_.after_stored([this, caller, viewer, request, tail = std::move(tail)] {
      send_recording_reply(context_, caller, viewer, request, tail);
    });
  });
}

bool RunningWorld::speaks_as_watcher(const Caller& caller, const std::string& text) {
  const auto attendance = attending_.find(caller.outbox);
  if (attendance == attending_.end()) return false;
  const SpectatorFeed::Watchers& watchers = attendance->second->feed().watchers();
  const auto watcher = watchers.find(caller.outbox);
  if (watcher != watchers.end()) spectators_->say(*caller.outbox, watcher->second, text);
  return watcher != watchers.end();
}

void RunningWorld::show_out_unwanted_watchers() {
  for (const std::shared_ptr<Outbox>& outbox : spectators_->remove_unauthorised())
    attending_.erase(outbox);
}

}  // namespace warren::service
