// How a hosted world turns the passing of real time into commands.
#include <utility>

#include "game/heroes/joining.hpp"
#include "host/hosted_world.hpp"

namespace warren {

// One at a time, since the last idler left on a level is in nobody's way.
bool HostedWorld::step_out_an_idler() {
  for (auto& [account, seat] : seats_) {
    if (const auto deadline = idle_deadline(seat); deadline && *deadline <= host_.machine.now()) {
      show(apply(StepOut{seat.hero(), Absence::idle}));
      return true;
    }
  }
  return false;
}

std::optional<Instant> HostedWorld::idle_deadline(const Seat& seat) const {
  const auto since = seat.idle_since();
  if (!since || world_.levels.at(seat.status().depth).heroes.size() < 2) return std::nullopt;
  return *since + host_.settings.idle_wait;
}

std::optional<Instant> HostedWorld::relic_deadline(const Seat& seat) const {
  const auto since = seat.absent_since();
  if (!since || !withholds_relic(world_, seat.hero())) return std::nullopt;
  return *since + host_.settings.rejoin_wait;
}

void HostedWorld::recover_relic() {
  for (auto& [account, seat] : seats_) {
    if (const auto deadline = relic_deadline(seat); deadline && *deadline <= host_.machine.now()) {
      show(apply(Relinquish{seat.hero()}));
    }
  }
}

// Offers going on to those who have waited long enough, and sets the timer for the next deadline.
void HostedWorld::review_waits() {
  const Instant now = host_.machine.now();
  std::optional<Instant> next;
  const auto wake_by = [&](Instant deadline) {
    next = std::min(deadline, next.value_or(deadline));
  };
  for (auto& [account, seat] : seats_) {
    if (const auto deadline = idle_deadline(seat)) wake_by(*deadline);
    if (const auto deadline = relic_deadline(seat)) wake_by(*deadline);
    if (const auto since = seat.waiting_since()) {
      const Instant deadline = *since + host_.settings.go_on_wait;
      seat.offer_go_on(deadline <= now);
      if (deadline > now) wake_by(deadline);
    }
  }
  if (std::exchange(timer_, next) == next) return;
  strand_->wake_at(next, [weak = weak_from_this()] {
    if (const auto self = weak.lock()) self->run({}, [] {});
  });
}

}  // namespace warren
