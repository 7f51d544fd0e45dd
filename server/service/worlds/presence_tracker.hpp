// Notices changes in who plays in a world and who may enter it, for the store and the lobby.
#pragma once

#include <optional>
#include <vector>

#include "service/persistence/journal_writer.hpp"

namespace warren::service {

// A player with a living hero, as the lobby lists them.
struct PlayerPresence {
  store::PartyMember member;
  bool connected = false;

  friend bool operator==(const PlayerPresence&, const PlayerPresence&) = default;
};

class PresenceTracker {
 public:
  // Returns true if the players or the access differ from the last call. The journal then stores
  // them with its next write.
  bool update(const WorldWithSeats& state, JournalWriter& journal);

  [[nodiscard]] const std::vector<PlayerPresence>& players() const { return players_; }

 private:
  std::vector<PlayerPresence> players_;
  std::optional<store::WorldAccess> access_;
};

}  // namespace warren::service
