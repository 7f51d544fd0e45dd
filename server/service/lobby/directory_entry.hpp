// A world as the lobby knows it, and as each viewer is told of it.
#pragma once

#include <string>
#include <vector>

#include "service/base/watch_permission.hpp"
#include "service/spectating/hero_status.hpp"
#include "service/worlds/presence_tracker.hpp"

namespace warren::service {

inline constexpr int max_listed_games = 100;

struct DirectoryEntry {
  store::WorldId id{};
  std::string name;
  std::vector<PlayerPresence> players;
  store::WorldAccess access;
  v1::Audience audience;                  // That of the access.
  std::vector<HeroStatus> hero_statuses;  // Only while it is in memory.
  store::ServerId owner{};                // In a cluster, as last heard.
  // Of a world that has ended behind a delay: when its watchers will have seen that.
  std::optional<Instant> shown_until;

  void set_access(store::WorldAccess given);
  // Whether its bulletins, and not its players, say what others may know of it.
  [[nodiscard]] bool is_delayed() const;
  [[nodiscard]] bool is_in_play() const;
  // Whether the viewer may know that it exists, and may not know that it has ended.
  [[nodiscard]] bool is_listed_for(const Viewer& viewer, Instant now) const;
  void write(const Viewer& viewer, Instant now, v1::GameList::Game& out) const;
  // As a WorldStatus.
  [[nodiscard]] std::string serialize_status() const;
};

// Leaves no more than can be listed, in the order that they had.
void keep_most_interesting(std::vector<const DirectoryEntry*>& games, const Viewer& viewer,
                           Instant now);

}  // namespace warren::service
