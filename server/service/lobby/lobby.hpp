// Finds the world for each request, and opens it on demand. The public methods may be called from
// any thread. The work runs on the lobby's strand, which no move of a game passes through.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/rate_limiter.hpp"
#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "service/base/server_context.hpp"
#include "service/cluster/cluster_membership.hpp"
#include "service/lobby/world_directory.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {

struct WorldCounts {
  std::size_t total = 0;
  std::size_t in_memory = 0;
  std::size_t held = 0;
};

class Lobby {
 public:
  // Starts to recover the stored worlds that have a journal. `on_log_lines` is run, on any thread,
  // whenever the store has been given lines for the xlogfile or livelog.
  Lobby(const ServerContext& context, std::vector<store::WorldListing> stored, Task on_log_lines);

  // Call this before anything else, on a lobby that was given no stored worlds. It learns of them
  // all from the cluster.
  void join_cluster(std::string own_address);

  [[nodiscard]] const ServerContext& context() const { return context_; }
  [[nodiscard]] bool has_cluster_lease() const { return !cluster_ || cluster_->has_lease(); }
  // How many worlds cannot be saved just now.
  [[nodiscard]] int paused_worlds() const { return paused_worlds_; }

  // Each of these three first takes the client out of any world that it is in.
  void play(ConnectedClient& client, const Caller& caller, const v1::Play& request);
  void watch(ConnectedClient& client, const Caller& caller, const v1::Watch& request);
  static void return_to_lobby(ConnectedClient& client, const Caller& caller);
  // The request is a GetIndex or a GetFootage.
  void read_recording(ConnectedClient& client, Caller caller, Viewer viewer,
                      v1::ClientMessage request);
  void list_games(Caller caller, Viewer viewer);
  // Runs `read` on the lobby's strand.
  void with_directory(std::function<void(const WorldDirectory&)> read);

  // Admin commands. In a cluster, a world that one names need not be on this server.
  void count_worlds(std::function<void(WorldCounts)> report);
  void list_held(const Caller& caller);
  void rewind(const Caller& caller, const std::string& name);
  // An empty name means every world.
  void update_mods(const Caller& caller, const std::string& name);
  void delete_world(const Caller& caller, const std::string& name);
  // Ends all of the account's heroes and runs `then`, or else refuses the caller.
  void retire_heroes_of(const Caller& caller, const std::string& account, Task then);
  // Has each world that knows the account follow the change. `then` gets the names of any that
  // could not be opened or saved.
  void follow_change(const Caller& caller, const AccountChange& change,
                     std::function<void(std::vector<std::string>)> then);

  // Closes every world, and opens no more.
  void stop(Task when_closed);

 private:
  void send_to_world(WatchRequest request);
  // Runs `then` on the strand, once the directory has all that any server has stored. If the server
  // is stopping or the store fails, it tells the caller instead.
  void when_synced(const Caller& caller, Task then);
  [[nodiscard]] bool refuse_if_stopping(const Caller& caller) const;
  [[nodiscard]] bool refuse_if_opening_too_fast(const Caller& caller, const std::string& key);
  [[nodiscard]] std::optional<std::string> world_to_watch(WatchRequest& request) const;
  std::shared_ptr<RunningWorld> get_or_open(const std::string& key, const Outbox* player = nullptr,
                                            store::ClaimMode claim = store::ClaimMode::if_free);
  std::shared_ptr<RunningWorld> make_world(const std::string& key, const Outbox* player);
  void on_world_closed(const std::string& key, RunningWorld::CloseReason why);
  void finish_stopping();
  void remove_ended();

  // Playing. These are in lobby_playing.cpp.
  void send_to_world(PlayRequest request);
  [[nodiscard]] wire::Frame check_play(const PlayRequest& request, const std::string& key) const;
  [[nodiscard]] std::string choose_world_name(const PlayRequest& request) const;
  void join_world(const PlayRequest& request, const std::string& key);
  void check_bot_may_play(const PlayRequest& request, const std::string& event);
  void create_world(PlayRequest request, const std::string& key);
  // Returns a request for a try, whose answer sends the player's request on its way again.
  [[nodiscard]] TryRequest try_for(const PlayRequest& request);

  // Admin commands. These are in lobby_admin.cpp.
  struct ModsUpdate;
  // Sends a refusal and returns false if there is no such world.
  [[nodiscard]] bool check_world_exists(const Caller& caller, const std::string& name) const;
  // `then` runs on the strand, with no result if the world could not be opened or saved.
  [[nodiscard]] AdminTask make_admin_task(std::function<void(std::optional<AdminResult>)> then);
  void update_next_world(const std::shared_ptr<ModsUpdate>& update);

  // Clusters. These are in lobby_cluster.cpp.
  [[nodiscard]] bool is_remote(const std::string& key) const;
  // If another server has the world, relays the request there and returns true.
  bool relay_if_remote(const std::string& key, ConnectedClient& client, const Caller& caller,
                       const v1::ClientMessage& request) const;
  void publish(const std::string& key);
  void on_cluster_update(const store::ClusterUpdate& update, bool has_lost_server);
  void on_cluster_update(const store::WorldPlacement& placement);

  ServerContext context_;
  Task on_log_lines_;
  std::shared_ptr<Strand> strand_;
  WorldDirectory directory_;
  std::map<std::string, std::shared_ptr<RunningWorld>> in_memory_;
  // Worlds that have ended here behind a delay, and still show their watchers the last moves.
  std::map<std::string, std::shared_ptr<RunningWorld>> ended_;
  // The held worlds, each with the lines that explain its hold to the host.
  std::map<store::WorldId, std::vector<std::string>> held_;
  std::atomic<int> paused_worlds_ = 0;
  // The latest placements that arrived for a key while a world with that key was in memory. They
  // are applied once that world has closed.
  std::map<std::string, std::map<store::WorldId, store::WorldPlacement>> deferred_;
  std::optional<ClusterMembership> cluster_;
  RateLimiter open_rate_;
  bool is_stopping_ = false;
  Task when_closed_;
};

}  // namespace warren::service
