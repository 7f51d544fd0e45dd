// How a hosted world serves its watchers.
#include "service/worlds/running_world.hpp"
#include "service/base/replies.hpp"

#include "service/history/recording_requests.hpp"

namespace warren {

void HostedWorld::open_gallery() {
  gallery_.emplace(host_, *state_, outgoing_, [this](std::vector<Bulletin> bulletins) {
    outgoing_.tell([this, bulletins = std::move(bulletins)] {
      if (!has_parted_ || phase_ == Phase::ended) report_.bulletins(bulletins);
    });
  });
}

void HostedWorld::watch(WatchRequest request, Task try_again) {
  const Caller caller = request.caller;
  run_at_leisure(caller, [this, request = std::move(request), try_again = std::move(try_again)] {
    // Behind a delay, a world that has ended still has something to show.
    const bool is_still_shown = phase_ == Phase::ended && has_parted_;
    if (!is_still_shown && turns_away(request.caller, try_again)) return;
    const std::shared_ptr<Outbox>& outbox = request.caller.outbox;
    Seat* const seat = gallery_->admit(outbox, request.viewer, request.watch.player());
    if (seat == nullptr) return;
    attending_[outbox] = seat;
    request.admitted(shared_from_this(), name_);
  });
}

// The tail is lent only once all that is in it has been stored.
void HostedWorld::look_back(const Caller& caller, Viewer viewer, v1::ClientMessage request) {
  run(caller, [this, caller, viewer = std::move(viewer), request = std::move(request)] {
    if (is_paused_) return caller.outbox->send(refusal(v1::Refusal::UNAVAILABLE, pause_notice));
    std::optional<Unstored> tail;
    if (phase_ != Phase::closed) {
      if (auto reels = state_->reels_of(recording_in(request), host_.machine.now()))
        tail = Unstored{std::move(*reels), state_->audience()};
    }
    outgoing_.tell([this, caller, viewer, request, tail = std::move(tail)] {
      report_recording(host_, caller, viewer, request, tail);
    });
  });
}

bool HostedWorld::speaks_as_watcher(const Caller& caller, const std::string& text) {
  const auto attendance = attending_.find(caller.outbox);
  if (attendance == attending_.end()) return false;
  const Broadcast::Watchers& watchers = attendance->second->broadcast().watchers();
  const auto watcher = watchers.find(caller.outbox);
  if (watcher != watchers.end()) gallery_->say(*caller.outbox, watcher->second, text);
  return watcher != watchers.end();
}

void HostedWorld::show_out_unwanted_watchers() {
  for (const std::shared_ptr<Outbox>& outbox : gallery_->show_out_the_unwanted())
    attending_.erase(outbox);
}

}  // namespace warren
