// Finds each request its world, and opens that on demand. Its methods may be called from anywhere;
// the work is on its own strand, which no move of a game passes through.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/rate_limiter.hpp"
#include "service/cluster/cluster_member.hpp"
#include "service/lobby/world_directory.hpp"
#include "service/worlds/running_world.hpp"
#include "service/base/runtime.hpp"

namespace warren {

struct WorldCounts {
  std::size_t in_all = 0;
  std::size_t in_memory = 0;
  std::size_t held = 0;
};

class Lobby {
 public:
  // It starts to recover those of the stored worlds that have a journal. The task is run,
  // from anywhere, whenever the store has been given lines for the logs.
  Lobby(const Host& host, std::vector<WorldListing> stored, Task on_tidings);

  // Before anything else, on a server that was given no stored worlds. It learns them all now.
  void join_cluster(std::string own_address);

  [[nodiscard]] const Host& host() const { return host_; }
  [[nodiscard]] bool is_in_touch() const { return !cluster_ || cluster_->is_in_touch(); }
  // How many worlds cannot be saved just now.
  [[nodiscard]] int paused_worlds() const { return paused_worlds_; }

  void play(PlayRequest request);
  void watch(WatchRequest request);
  // A GetIndex or GetFootage.
  void look_back(Caller caller, Viewer viewer, v1::ClientMessage request, Refer refer);
  void list_games(Caller caller, Viewer viewer);

  // For the host. Each is done wherever the worlds are.
  void count_worlds(std::function<void(WorldCounts)> report);
  void list_held(const Caller& caller);
  void rewind(const Caller& caller, const std::string& name);
  // With no name, of every world.
  void update_mods(const Caller& caller, const std::string& name);
  void delete_world(const Caller& caller, const std::string& name);
  // It goes on unless it has had to refuse the caller.
  void retire_heroes_of(const Caller& caller, const std::string& account, Task then);

  // Closes every world, and opens no more.
  void stop(Task when_closed);

 private:
  // On the strand, once the directory has all that any server has stored. Or it refuses the caller.
  void when_current(const Caller& caller, Task then);
  [[nodiscard]] bool turns_away(const Caller& caller) const;
  [[nodiscard]] bool must_wait_to_visit(const Caller& caller, const std::string& key);
  [[nodiscard]] Frame objection_to(const PlayRequest& request, const std::string& key) const;
  [[nodiscard]] std::string world_for(const PlayRequest& request) const;
  [[nodiscard]] std::optional<std::string> world_to_watch(WatchRequest& request) const;
  void found(const PlayRequest& request, const std::string& key);
  void ask_for_daily(PlayRequest request, const std::string& day);
  std::shared_ptr<HostedWorld> opened(const std::string& key, const Outbox* player = nullptr,
                                      Claim claim = Claim::if_free);
  std::shared_ptr<HostedWorld> make_world(const std::string& key, const Outbox* player);
  void take_parting(const std::string& key, HostedWorld::Parting how);
  void finish_stopping();
  void remove_ended();

  // lobby_orders.cpp
  struct ModsUpdate;
  // False, with a refusal sent, if there is no such world.
  [[nodiscard]] bool knows_world(const Caller& caller, const std::string& name) const;
  // `then` runs on the strand, with no result if the world could not be opened or saved.
  [[nodiscard]] WorldOrder make_order(std::function<void(std::optional<OrderResult>)> then);
  void update_next_world(const std::shared_ptr<ModsUpdate>& update);

  // lobby_sharing.cpp
  // False unless another server holds the world.
  bool refers(const std::string& key, const v1::ClientMessage& request, const Refer& refer) const;
  void publish(const std::string& key);
  void take(const Circular& circular, bool has_lost_server);
  void take(const Placement& placement);

  Host host_;
  Task on_tidings_;
  std::shared_ptr<Strand> strand_;
  Directory directory_;
  std::map<std::string, std::shared_ptr<HostedWorld>> in_memory_;
  // Those that have ended here behind a delay, and go on showing their watchers what led up to it.
  std::map<std::string, std::shared_ptr<HostedWorld>> ended_;
  std::map<WorldId, std::vector<std::string>> held_;  // With what the host is told of each.
  std::atomic<int> paused_worlds_ = 0;
  // What the store last said under the key of a world in memory. It holds once that has parted.
  std::map<std::string, std::map<WorldId, Placement>> deferred_;
  std::optional<Cluster> cluster_;
  Allowance visits_;
  bool is_stopping_ = false;
  Task when_closed_;
};

}  // namespace warren
