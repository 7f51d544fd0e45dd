// The directory of a server's worlds, which opens them on demand. Its methods may be called from
// anywhere; the work is on its own strand, which no move of a game passes through.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/allowance.hpp"
#include "host/hosted_world.hpp"
#include "host/listing.hpp"
#include "host/ports.hpp"

namespace warren {

class Lobby {
 public:
  // It starts to recover those of the stored worlds that have a journal. The task is run,
  // from anywhere, whenever the store has been given lines for the logs.
  Lobby(const Host& host, std::vector<WorldListing> stored, Task on_tidings);

  [[nodiscard]] const Host& host() const { return host_; }
  [[nodiscard]] const Frame& lore() const { return lore_; }

  void play(PlayRequest request);
  void watch(WatchRequest request);
  // A GetIndex or GetFootage.
  void look_back(Caller caller, Viewer viewer, v1::ClientMessage request);
  void list_games(Caller caller, Viewer viewer);

  // Closes every world, and opens no more.
  void stop(Task when_closed);

 private:
  [[nodiscard]] bool turns_away(const Caller& caller) const;
  [[nodiscard]] bool has_hero_in(const std::string& account, const std::string& key) const;
  [[nodiscard]] bool must_wait_to_visit(const Caller& caller, const std::string& key);
  [[nodiscard]] Frame objection_to(const PlayRequest& request, const std::string& key) const;
  [[nodiscard]] std::string world_for(const PlayRequest& request) const;
  [[nodiscard]] std::optional<std::string> world_to_watch(WatchRequest& request) const;
  void found(const PlayRequest& request, const std::string& key);
  void ask_for_daily(PlayRequest request, const std::string& day);
  std::shared_ptr<HostedWorld> opened(const std::string& key, const Outbox* player = nullptr);
  std::shared_ptr<HostedWorld> make_world(const std::string& key, const Outbox* player);
  void set_players(const std::string& key, std::vector<Presence> players);
  void set_bulletins(const std::string& key, std::vector<Bulletin> bulletins);
  void take_parting(const std::string& key, HostedWorld::Parting how);

  Host host_;
  Frame lore_;
  Task on_tidings_;
  std::shared_ptr<Strand> strand_;
  // A world's key is its folded name.
  std::map<std::string, Listing> worlds_;
  std::map<std::string, std::shared_ptr<HostedWorld>> in_memory_;
  std::map<std::string, std::set<std::string>> worlds_by_account_;  // Where each has a living hero.
  std::map<std::string, v1::Watch> watches_by_recording_;           // Of the heroes in memory.
  Allowance visits_;
  bool is_stopping_ = false;
  Task when_closed_;
};

}  // namespace warren
