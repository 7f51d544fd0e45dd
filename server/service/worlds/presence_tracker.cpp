#include "service/worlds/presence_tracker.hpp"

#include <algorithm>
#include <utility>

namespace warren::service {
namespace {

bool is_listed(const Seat& seat) { return seat.is_in_party() && !seat.is_companion(); }

// This runs after every command, so it builds nothing.
bool is_current(const std::vector<PlayerPresence>& players, const WorldWithSeats& state) {
  auto next = players.begin();
  for (const auto& [account, seat] : state.seats()) {
    if (!is_listed(seat)) continue;
    if (next == players.end()) return false;
    const auto& [member, is_connected] = *next++;
    if (member.account != account || member.name != seat.name() ||
        member.depth != seat.status().depth || is_connected != seat.is_connected())
      return false;
  }
  return next == players.end();
}

}  // namespace

bool PresenceTracker::update(const WorldWithSeats& state, JournalWriter& journal) {
  const store::WorldAccess& access = state.access();
  if (is_current(players_, state) && access == access_) return false;

  std::vector<PlayerPresence> players;
  for (const auto& [account, seat] : state.seats()) {
    if (is_listed(seat))
      players.push_back({{account, seat.name(), seat.status().depth}, seat.is_connected()});
  }
  std::vector<store::PartyMember> members(players.size());
  std::ranges::transform(players, members.begin(), &PlayerPresence::member);
  journal.set_members(std::move(members));
  if (std::exchange(access_, access) != access) journal.set_access(access);
  players_ = std::move(players);
  return true;
}

}  // namespace warren::service
