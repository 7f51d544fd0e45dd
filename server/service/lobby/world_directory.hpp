// Every world that the lobby knows of, found by its key, by a player or by a live recording. A
// world's key is its folded name. One that has ended behind a delay stays for that long under
// another key, so that its name is free and yet its end is not given away.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "service/lobby/directory_entry.hpp"

namespace warren::service {

class WorldDirectory {
 public:
  [[nodiscard]] const std::map<std::string, DirectoryEntry>& worlds() const { return worlds_; }
  // Without those that have ended.
  [[nodiscard]] std::size_t size() const { return worlds_.size() - ended_.size(); }
  [[nodiscard]] bool has(const std::string& key) const { return worlds_.contains(key); }
  [[nodiscard]] const DirectoryEntry& at(const std::string& key) const { return worlds_.at(key); }
  // The keys of those where it has a living hero.
  [[nodiscard]] const std::set<std::string>& worlds_of(const std::string& account) const;
  // The keys of those where a hero of that name lives, or is still seen to by watchers.
  [[nodiscard]] const std::set<std::string>& worlds_showing(const std::string& folded_name) const;
  // The player and key, or null unless its hero is in some server's memory.
  [[nodiscard]] const v1::Watch* watch_for(const std::string& recording) const;
  [[nodiscard]] v1::GameList list_for(const Viewer& viewer, Instant now) const;

  // In place of any world of that name. It returns the key.
  std::string put(const store::WorldListing& stored);
  void put(const store::WorldPlacement& placement, Instant now);
  // Frees its name. It stays under `ended_key` if its watchers have yet to see the end.
  void end(const std::string& key, Instant now);
  // Removes the ended worlds whose time is up, and returns their keys.
  std::vector<std::string> remove_ended(Instant now);
  [[nodiscard]] static std::string ended_key(store::WorldId id);

  void set_players(const std::string& key, std::vector<PlayerPresence> players);
  void set_access(const std::string& key, const store::WorldAccess& access);
  void set_hero_statuses(const std::string& key, std::vector<HeroStatus> hero_statuses);
  // It is in no server's memory now.
  void mark_unloaded(const std::string& key);

 private:
  using Index = std::map<std::string, std::set<std::string>>;

  DirectoryEntry remove(const std::string& key);
  void insert(const std::string& key, DirectoryEntry listing);
  void change(const std::string& key, const std::function<void(DirectoryEntry&)>& edit);
  void index(const std::string& key, bool is_in);

  std::map<std::string, DirectoryEntry> worlds_;
  std::set<std::string> in_play_;
  std::set<std::string> not_private_;
  std::set<std::pair<Instant, std::string>> ended_;
  Index worlds_by_account_;
  Index worlds_by_name_;
  std::map<std::string, v1::Watch> watches_by_recording_;
};

}  // namespace warren::service
