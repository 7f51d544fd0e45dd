// Every world that the lobby knows of, found by its key, by a player or by a live recording. A
// world's key is its folded name. A world that has ended behind a delay stays under another key
// until the delay is over, so that its name is free and yet its end is not revealed.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "service/lobby/directory_entry.hpp"
#include "service/lobby/game_shortlist.hpp"

namespace warren::service {

class WorldDirectory {
 public:
  [[nodiscard]] const std::map<std::string, DirectoryEntry>& worlds() const { return worlds_; }
  // The number of worlds, not counting those that have ended.
  [[nodiscard]] std::size_t size() const { return worlds_.size() - ended_.size(); }
  [[nodiscard]] bool has(const std::string& key) const { return worlds_.contains(key); }
  [[nodiscard]] const DirectoryEntry& at(const std::string& key) const { return worlds_.at(key); }
  // Returns the keys of the worlds where the account has a living hero.
  [[nodiscard]] const std::set<std::string>& worlds_of(const std::string& account) const;
  // Returns the keys of the worlds that have removed the account. It looks at every world.
  [[nodiscard]] std::set<std::string> worlds_that_removed(const std::string& account) const;
  // Returns the keys of the worlds that the account has played in, or whose players have barred or
  // invited either of its names. It looks at every world.
  [[nodiscard]] std::set<std::string> worlds_that_know(const AccountChange& change) const;
  [[nodiscard]] const std::set<std::string>& worlds_of_event(const std::string& event) const;
  // Returns a world of the event where the account has a living hero, or null if there is none.
  [[nodiscard]] const DirectoryEntry* own_event_world(const std::string& account,
                                                      const std::string& event) const;
  // Returns the keys of the worlds where a hero of that name is alive, or still seems alive to
  // watchers.
  [[nodiscard]] const std::set<std::string>& worlds_showing(const std::string& folded_name) const;
  // Returns the player and world key of a live recording, or null unless its hero is in some
  // server's memory.
  [[nodiscard]] const v1::Watch* watch_for(const std::string& recording) const;
  [[nodiscard]] v1::GameList list_for(const Viewer& viewer, Instant now);

  // Adds a world, replacing any of the same name, and returns its key.
  std::string put(const store::WorldListing& stored);
  void put(const store::WorldPlacement& placement, Instant now);
  // Frees a world's name. The world stays under ended_key() if its watchers have yet to see the
  // end.
  void end(const std::string& key, Instant now);
  // Removes the ended worlds whose time is up, and returns their keys.
  std::vector<std::string> remove_ended(Instant now);
  [[nodiscard]] static std::string ended_key(store::WorldId id);

  void set_players(const std::string& key, std::vector<PlayerPresence> players);
  void set_access(const std::string& key, const store::WorldAccess& access);
  void set_hero_statuses(const std::string& key, std::vector<HeroStatus> hero_statuses);
  // Records that the world is now in no server's memory.
  void mark_unloaded(const std::string& key);

 private:
  using Index = std::map<std::string, std::set<std::string>>;

  DirectoryEntry remove(const std::string& key);
  // Returns the keys of the worlds in play that may deserve a place in the viewer's list.
  std::set<std::string> candidates_for(const Viewer& viewer, Instant now);
  void insert(const std::string& key, DirectoryEntry entry);
  void change(const std::string& key, const std::function<void(DirectoryEntry&)>& edit);
  void index(const std::string& key, bool is_in);

  std::map<std::string, DirectoryEntry> worlds_;
  std::set<std::string> in_play_;
  std::set<std::string> not_private_;
  std::set<std::pair<Instant, std::string>> ended_;
  Index worlds_by_account_;
  Index worlds_by_name_;
  Index worlds_by_event_;
  Index private_games_by_viewer_;  // By each player's account, and each guest's folded name.
  GameShortlist shortlist_;
  std::map<std::string, v1::Watch> watches_by_recording_;
};

}  // namespace warren::service
