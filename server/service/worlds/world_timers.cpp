// How a hosted world turns the passing of real time into commands.
#include <utility>

#include "game/party/joining.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {

// One at a time, since the last idler left on a level is in nobody's way.
bool RunningWorld::step_out_an_idler() {
  for (auto& [account, seat] : state_->seats()) {
    seat.set_has_company(world().levels.at(seat.status().depth).heroes.size() > 1,
                         context_.runtime.now());
    if (const auto deadline = idle_deadline(seat);
        deadline && *deadline <= context_.runtime.now()) {
      apply(game::StepOut{seat.hero(), game::StepOutReason::idle});
      return true;
    }
  }
  return false;
}

std::optional<Instant> RunningWorld::idle_deadline(const Seat& seat) const {
  const auto since = seat.idle_since();
  if (!since) return std::nullopt;
  return *since + context_.settings.idle_wait;
}

std::optional<Instant> RunningWorld::relic_deadline(const Seat& seat) const {
  const auto since = seat.absent_since();
  if (!since || !game::withholds_relic(world(), seat.hero())) return std::nullopt;
  return *since + context_.settings.rejoin_wait;
}

void RunningWorld::recover_relic() {
  for (auto& [account, seat] : state_->seats()) {
    if (const auto deadline = relic_deadline(seat);
        deadline && *deadline <= context_.runtime.now()) {
      apply(game::Relinquish{seat.hero()});
    }
  }
}

// A world is opened with its heroes where they stood, so that a restart changes nothing. Their
// players have as long to come back as if their links had fallen silent.
void RunningWorld::step_out_the_missing() {
  if (!grace_deadline_ || *grace_deadline_ > context_.runtime.now()) return;
  grace_deadline_.reset();
  for (auto& [account, seat] : state_->seats()) {
    if (!seat.is_connected() && !world().is_absent(seat.hero()))
      apply(game::StepOut{seat.hero(), game::StepOutReason::lost_contact});
  }
}

void RunningWorld::extend_grace(Duration by) {
  grace_deadline_ = std::max(grace_deadline_.value_or(Instant{}), context_.runtime.now() + by);
}

// Offers going on to those who have waited long enough, and sets the timer for the next deadline.
void RunningWorld::review_waits(std::optional<Instant> for_watchers) {
  const Instant now = context_.runtime.now();
  // While it holds updates back, the lobby needs it to say what may be told.
  if (!attending_.empty() || spectators_->has_delayed_updates()) {
    unload_deadline_.reset();
  } else if (!unload_deadline_) {
    unload_deadline_ = now + context_.settings.unload_wait;
  } else if (*unload_deadline_ <= now) {
    return close();
  }

  std::optional<Instant> next = for_watchers;
  const auto wake_by = [&](std::optional<Instant> deadline) { next = earlier_of(next, deadline); };
  wake_by(unload_deadline_);
  wake_by(grace_deadline_);
  // One that is due already is written by the next commit.
  if (journal_writer_->checkpoint_deadline() > now) wake_by(journal_writer_->checkpoint_deadline());
  for (auto& [account, seat] : state_->seats()) {
    wake_by(idle_deadline(seat));
    wake_by(relic_deadline(seat));
    if (const auto since = seat.waiting_since()) {
      const Instant deadline = *since + go_on_wait(state_->options(), context_.settings);
      seat.offer_go_on(deadline <= now);
      if (deadline > now) wake_by(deadline);
    }
  }
  set_timer(next);
}

// A journal starts when its first record is written, which is after the waits were reviewed.
void RunningWorld::wake_for_checkpoint() {
  const std::optional<Instant> deadline = journal_writer_->checkpoint_deadline();
  if (deadline && (!timer_ || *deadline < *timer_)) set_timer(deadline);
}

// When the clock is put back, so is every time that a wait is counted from.
void RunningWorld::follow_clock(Instant now) {
  const Duration by = std::exchange(last_time_, now) - now;
  if (by <= Duration::zero()) return;
  for (std::optional<Instant>* deadline : {&grace_deadline_, &unload_deadline_}) {
    if (*deadline) **deadline -= by;
  }
  if (journal_writer_) journal_writer_->shift_times_back(by);
  if (!state_) return;
  for (auto& [account, seat] : state_->seats()) seat.shift_times_back(by);
}

void RunningWorld::set_timer(std::optional<Instant> when) {
  if (std::exchange(timer_, when) == when) return;
  strand_->set_timer(when, [weak = weak_from_this()] {
    // The timer is set afresh even if the clock was put back, and so nothing is due yet.
    if (const auto self = weak.lock()) self->handle({}, [&] { self->set_timer(std::nullopt); });
  });
}

}  // namespace warren::service
