// Every world that the lobby knows of, found by its key, by a player or by a live recording. A
// world's key is its folded name.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "host/listing.hpp"

namespace warren {

class Directory {
 public:
  [[nodiscard]] const std::map<std::string, Listing>& worlds() const { return worlds_; }
  [[nodiscard]] bool has(const std::string& key) const { return worlds_.contains(key); }
  [[nodiscard]] const Listing& at(const std::string& key) const { return worlds_.at(key); }
  // The keys of those where it has a living hero.
  [[nodiscard]] const std::set<std::string>& worlds_of(const std::string& account) const;
  // The player and key, or null unless its hero is in some server's memory.
  [[nodiscard]] const v1::Watch* watch_for(const std::string& recording) const;
  [[nodiscard]] v1::GameList list_for(const Viewer& viewer, Instant now) const;

  // In place of any world of that name. It returns the key.
  std::string put(const WorldListing& stored);
  void put(const Placement& placement);
  void erase(const std::string& key);

  void set_players(const std::string& key, std::vector<Presence> players);
  void set_access(const std::string& key, const Access& access) {
    worlds_.at(key).set_access(access);
  }
  void set_bulletins(const std::string& key, std::vector<Bulletin> bulletins);
  // It is in no server's memory now.
  void clear_scene(const std::string& key);

 private:
  std::map<std::string, Listing> worlds_;
  std::set<std::string> in_play_;
  std::map<std::string, std::set<std::string>> worlds_by_account_;
  std::map<std::string, v1::Watch> watches_by_recording_;
};

}  // namespace warren
