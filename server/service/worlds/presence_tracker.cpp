#include "service/worlds/presence_tracker.hpp"

#include <algorithm>
#include <utility>

namespace warren::service {

bool PresenceTracker::update(const WorldWithSeats& state, JournalWriter& journal) {
  std::vector<PlayerPresence> players;
  for (const auto& [account, seat] : state.seats()) {
    if (!seat.is_in_party() || seat.is_companion()) continue;
    players.push_back({{account, seat.name(), seat.status().depth}, seat.is_connected()});
  }
  const store::WorldAccess& access = state.access();
  if (players == players_ && access == access_) return false;

  std::vector<store::PartyMember> members(players.size());
  std::ranges::transform(players, members.begin(), &PlayerPresence::member);
  journal.set_members(std::move(members));
  if (std::exchange(access_, access) != access) journal.set_access(access);
  players_ = std::move(players);
  return true;
}

}  // namespace warren::service
