#include "service/spectating/hero_status.hpp"

#include <algorithm>

#include "service/seats/seat.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {
namespace {

using namespace std::chrono_literals;

// Returns 0 to 100. It grows with the share of the hero's health that fighting the monsters in view
// would cost, and with the wounds that the hero has already.
int danger_in(const View& view) {
  std::int64_t cost = 0;
  for (const auto& [square, thing] : view.things)
    cost += thing.menacing ? std::max(1, thing.danger) : 0;
  if (cost == 0) return 0;
  const Status& status = view.status;
  const std::int64_t health = std::max(1, status.hp);
  const std::int64_t wounds = 40 - 40 * health / std::max<std::int64_t>(health, status.max_hp);
  return static_cast<int>(10 + std::min<std::int64_t>(50, 50 * cost / health) + wounds);
}

}  // namespace

bool is_alive_to_watchers(const Seat& seat) {
  const SpectatorFeed& feed = seat.feed();
  if (!feed.next_release()) return !seat.has_finished();
  return !is_finished(feed.shown().view().status.standing);
}

HeroStatus hero_status_of(const Seat& seat, std::chrono::seconds delay) {
  const SpectatorFeed& feed = seat.feed();
  const View& view = feed.shown().view();
  HeroStatus hero_status{
      .name = seat.name(),
      .role = view.status.role,
      .recording = feed.shown_recording(),
      .depth = view.status.depth,
      .turn = view.status.turn,
      .watchers = static_cast<int>(feed.watchers().size()),
      .danger = danger_in(view),
      .moved_at = delay.count() > 0 ? feed.last_shown() : from_unix_ms(seat.history().last_move()),
      .is_present = view.status.standing != Standing::stepped_out,
      .is_bot = seat.is_bot()};
  for (const v1::Milestone& milestone : seat.history().milestones()) {
    if (milestone.update() > feed.shown().number()) break;
    hero_status.milestone = milestone.text();
    if (milestone.turn() <= 1) continue;  // Starting a game does not count as a fresh milestone.
    hero_status.milestone_at =
        from_unix_ms(to_unix_ms(from_unix_ms(milestone.time())) + delay / 1ms);
  }
  return hero_status;
}

// A fight for life comes first, then a fresh milestone, and then depth. Somebody who has walked
// away in the middle of a fight comes last.
int interest_of(const HeroStatus& hero_status, Instant now) {
  if (hero_status.moved_at < now - 30s) return 0;
  const bool is_fresh = hero_status.milestone_at > now - 20s;
  return 1 + hero_status.danger + (is_fresh ? 40 : 0) + hero_status.depth;
}

void write_hero_status(const HeroStatus& hero_status, Instant now, v1::GameList::Player& out) {
  out.set_role(hero_status.role);
  out.set_recording(hero_status.recording);
  out.set_turn(hero_status.turn);
  out.set_watchers(hero_status.watchers);
  out.set_milestone(hero_status.milestone);
  out.set_interest(interest_of(hero_status, now));
  out.set_idle_seconds(static_cast<std::uint32_t>(seconds_between(hero_status.moved_at, now)));
}

void write_hero_status(const HeroStatus& hero_status, v1::WorldStatus::Hero& out) {
  out.set_name(hero_status.name);
  out.set_role(hero_status.role);
  out.set_recording(hero_status.recording);
  out.set_depth(hero_status.depth);
  out.set_turn(hero_status.turn);
  out.set_watchers(hero_status.watchers);
  out.set_danger(hero_status.danger);
  out.set_moved_at(to_unix_ms(hero_status.moved_at));
  out.set_milestone(hero_status.milestone);
  out.set_milestone_at(to_unix_ms(hero_status.milestone_at));
  out.set_is_present(hero_status.is_present);
  out.set_is_bot(hero_status.is_bot);
}

HeroStatus read_hero_status(const v1::WorldStatus::Hero& hero) {
  return {.name = hero.name(),
          .role = hero.role(),
          .recording = hero.recording(),
          .depth = hero.depth(),
          .turn = hero.turn(),
          .watchers = hero.watchers(),
          .danger = hero.danger(),
          .moved_at = from_unix_ms(hero.moved_at()),
          .milestone = hero.milestone(),
          .milestone_at = from_unix_ms(hero.milestone_at()),
          .is_present = hero.is_present(),
          .is_bot = hero.is_bot()};
}

}  // namespace warren::service
