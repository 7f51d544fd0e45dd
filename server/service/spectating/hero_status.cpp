#include "service/spectating/hero_status.hpp"

#include <algorithm>

#include "service/seats/seat.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {
namespace {

using namespace std::chrono_literals;

// The share of the hero's health that the fights at hand would cost, and more if it is low already.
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

bool seems_alive(const Seat& seat) {
  const Broadcast& broadcast = seat.broadcast();
  if (!broadcast.next_release()) return !seat.has_finished();
  return !is_finished(broadcast.shown().view().status.standing);
}

Bulletin bulletin_of(const Seat& seat, std::chrono::seconds delay) {
  const Broadcast& broadcast = seat.broadcast();
  const View& view = broadcast.shown().view();
  Bulletin bulletin{.name = seat.status().name,
                    .role = view.status.role,
                    .recording = broadcast.shown_recording(),
                    .depth = view.status.depth,
                    .turn = view.status.turn,
                    .watchers = static_cast<int>(broadcast.watchers().size()),
                    .danger = danger_in(view),
                    .moved_at = delay.count() > 0 ? broadcast.last_shown()
                                                  : from_unix_ms(seat.career().last_move()),
                    .is_present = view.status.standing != Standing::stepped_out};
  for (const v1::Milestone& milestone : seat.career().milestones()) {
    if (milestone.update() > broadcast.shown().number()) break;
    bulletin.milestone = milestone.text();
    if (milestone.turn() <= 1) continue;  // To begin is no news.
    bulletin.milestone_at = from_unix_ms(to_unix_ms(from_unix_ms(milestone.time())) + delay / 1ms);
  }
  return bulletin;
}

// A fight for life comes first, then a fresh milestone, and then depth. Somebody who has walked
// away in the middle of a fight comes last.
int interest_of(const Bulletin& bulletin, Instant now) {
  if (bulletin.moved_at < now - 30s) return 0;
  const bool is_fresh = bulletin.milestone_at > now - 20s;
  return 1 + bulletin.danger + (is_fresh ? 40 : 0) + bulletin.depth;
}

void write_bulletin(const Bulletin& bulletin, Instant now, v1::GameList::Player& out) {
  out.set_role(bulletin.role);
  out.set_recording(bulletin.recording);
  out.set_turn(bulletin.turn);
  out.set_watchers(bulletin.watchers);
  out.set_milestone(bulletin.milestone);
  out.set_interest(interest_of(bulletin, now));
  out.set_idle_seconds(static_cast<std::uint32_t>(seconds_between(bulletin.moved_at, now)));
}

void write_bulletin(const Bulletin& bulletin, v1::LiveScene::Hero& out) {
  out.set_name(bulletin.name);
  out.set_role(bulletin.role);
  out.set_recording(bulletin.recording);
  out.set_depth(bulletin.depth);
  out.set_turn(bulletin.turn);
  out.set_watchers(bulletin.watchers);
  out.set_danger(bulletin.danger);
  out.set_moved_at(to_unix_ms(bulletin.moved_at));
  out.set_milestone(bulletin.milestone);
  out.set_milestone_at(to_unix_ms(bulletin.milestone_at));
  out.set_is_present(bulletin.is_present);
}

Bulletin read_bulletin(const v1::LiveScene::Hero& hero) {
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
          .is_present = hero.is_present()};
}

}  // namespace warren
