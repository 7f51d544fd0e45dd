// A world as the lobby knows it, and as each viewer is told of it.
#pragma once

#include <string>
#include <utility>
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
  v1::Audience audience;                  // Parsed from access.audience.
  std::vector<HeroStatus> hero_statuses;  // Empty unless the world is in memory.
  store::ServerId owner{};                // In a cluster, the server that last had the world.
  // Set for a world that has ended behind a delay: when its watchers will have seen the end.
  std::optional<Instant> shown_until;

  void set_access(store::WorldAccess given);
  // True if the world is shown late, so that others are told of hero_statuses, and not of players.
  [[nodiscard]] bool is_delayed() const;
  [[nodiscard]] bool is_in_play() const;
  [[nodiscard]] bool is_private() const { return audience.visibility() == v1::Wishes::PARTY; }
  // That of its most interesting hero.
  [[nodiscard]] int interest(Instant now) const;
  // True if the viewer may know that the world exists, and either it has not ended or a delay still
  // hides its end from them.
  [[nodiscard]] bool is_listed_for(const Viewer& viewer, Instant now) const;
  void write(const Viewer& viewer, Instant now, v1::GameList::Game& out) const;
  // Returns a serialised v1::WorldStatus, for the other servers of a cluster.
  [[nodiscard]] std::string serialize_status() const;
};

using KeyedEntry = std::pair<const std::string, DirectoryEntry>;

// Keeps only the max_listed_games most interesting games, in their original order.
void keep_most_interesting(std::vector<const DirectoryEntry*>& games, const Viewer& viewer,
                           Instant now);

}  // namespace warren::service
