#include "service/worlds/world_timeouts.hpp"

#include <algorithm>
#include <utility>

#include "game/game.hpp"
#include "game/party/joining.hpp"
#include "service/seats/charter.hpp"

namespace warren::service {

void WorldTimeouts::follow_clock(JournalWriter* journal) {
  const Instant time = now();
  const Duration by = std::exchange(last_time_, time) - time;
  if (by <= Duration::zero()) return;
  for (std::optional<Instant>* deadline : {&grace_deadline_, &unload_deadline_}) {
    if (*deadline) **deadline -= by;
  }
  if (journal != nullptr) journal->shift_times_back(by);
  for (auto& [account, seat] : state_.seats()) seat.shift_times_back(by);
}

void WorldTimeouts::extend_grace(Duration by) {
  grace_deadline_ = std::max(grace_deadline_.value_or(Instant{}), now() + by);
}

// A world is opened with its heroes where they stood, so that a restart changes nothing. Their
// players have as long to come back as if their connections had fallen silent.
void WorldTimeouts::step_out_missing_players() {
  if (!grace_deadline_ || *grace_deadline_ > now()) return;
  grace_deadline_.reset();
  for (auto& [account, seat] : state_.seats()) {
    if (!seat.is_connected() && !seat.is_companion())
      state_.step_out(seat, game::StepOutReason::lost_contact, now());
  }
}

void WorldTimeouts::step_out_leaderless_players() {
  const std::optional<Instant> start = leader_wait_start(state_);
  if (!start || *start > now()) return;
  for (auto& [account, seat] : state_.seats()) {
    if (seat.is_companion() || !state_.is_in_play(seat)) continue;
    if (seat.is_connected()) seat.notify(leader_wait_notice(state_, account, now()));
    state_.step_out(seat, game::StepOutReason::chosen, now());
  }
}

// True if another person could be kept waiting by the seat's hero. A friend with a plight is kept
// waiting from any level, since their time runs by the turns of those who stand.
bool WorldTimeouts::has_company(const Seat& seat) const {
  return std::ranges::any_of(state_.seats(), [&](const auto& entry) {
    const Seat& other = entry.second;
    if (&other == &seat || other.is_companion() || !other.is_in_party()) return false;
    if (other.has_plight()) return other.is_connected();
    return other.status().standing != Standing::stepped_out &&
           other.status().level_id() == seat.status().level_id();
  });
}

bool WorldTimeouts::step_out_an_idler() {
  for (auto& [account, seat] : state_.seats()) {
    if (!seat.is_connected()) continue;
    seat.set_has_company(has_company(seat), now());
    if (const auto deadline = idle_deadline(seat); deadline && *deadline <= now()) {
      state_.apply(game::StepOut{seat.hero(), game::StepOutReason::idle}, now());
      return true;
    }
  }
  return false;
}

void WorldTimeouts::release_withheld_relic() {
  for (auto& [account, seat] : state_.seats()) {
    if (const auto deadline = relic_deadline(seat); deadline && *deadline <= now())
      state_.apply(game::Relinquish{seat.hero()}, now());
  }
}

bool WorldTimeouts::is_due_to_unload(bool is_in_use) {
  if (is_in_use) {
    unload_deadline_.reset();
    return false;
  }
  if (unload_deadline_) return *unload_deadline_ <= now();
  unload_deadline_ = now() + context_.settings.unload_wait;
  return false;
}

std::optional<Instant> WorldTimeouts::review_waits(const JournalWriter& journal) {
  const Instant time = now();
  std::optional<Instant> next = earlier_of(unload_deadline_, grace_deadline_);
  const auto wake_by = [&](std::optional<Instant> deadline) { next = earlier_of(next, deadline); };

  // A checkpoint that is due already is written by the next commit.
  if (journal.checkpoint_deadline() > time) wake_by(journal.checkpoint_deadline());
  if (const auto start = leader_wait_start(state_); start > time) wake_by(start);
  for (auto& [account, seat] : state_.seats()) {
    wake_by(idle_deadline(seat));
    wake_by(relic_deadline(seat));
    if (const auto since = seat.waiting_since()) {
      const Instant deadline = *since + go_on_wait(state_.options(), context_.settings);
      const bool is_possible =
          !seat.has_plight() || !game::check(state_.world(), game::GoOn{seat.hero()});
      seat.offer_go_on(is_possible && deadline <= time);
      if (deadline > time) wake_by(deadline);
    }
  }
  return next;
}

std::optional<Instant> WorldTimeouts::idle_deadline(const Seat& seat) const {
  const auto since = seat.idle_since();
  if (!since) return std::nullopt;
  return *since + context_.settings.idle_wait;
}

std::optional<Instant> WorldTimeouts::relic_deadline(const Seat& seat) const {
  const auto since = seat.absent_since();
  if (!since || !game::withholds_relic(state_.world(), seat.hero())) return std::nullopt;
  return *since + context_.settings.rejoin_wait;
}

}  // namespace warren::service
