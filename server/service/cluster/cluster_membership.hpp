// This server's part in a cluster. A few times in each lease it sends the store a heartbeat, which
// renews its leases and exchanges updates with the other servers. It is used on the lobby's strand.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "service/base/runtime.hpp"
#include "service/base/server_context.hpp"

namespace warren::service {

class ClusterMembership {
 public:
  // `has_lost_server` is true if any other server has gone since the last update.
  using UpdateCallback = std::function<void(const store::ClusterUpdate&, bool has_lost_server)>;
  using SyncCallback = std::function<void(const std::optional<std::string>& error)>;

  // `address` is where the other servers reach this one. This object uses the strand's one timer.
  ClusterMembership(ServerContext context, std::shared_ptr<Strand> strand, std::string address,
                    UpdateCallback on_update);

  // Returns the address of another server whose lease still runs. Returns null for any other
  // server, and for this one.
  [[nodiscard]] const std::string* address_of(store::ServerId server) const;
  // True if this server's own lease still runs. It may be called from any thread.
  [[nodiscard]] bool has_lease() const;

  // Sends a world's status with the next heartbeat. No status means that the world has left memory,
  // and its lease is given up.
  void publish(store::WorldId world, std::optional<std::string> status) {
    world_statuses_[world] = std::move(status);
  }
  // Calls `then` once every update that was stored before now has been applied, or with an error.
  void sync(SyncCallback then);
  // Gives up all leases, and sends no more heartbeats.
  void leave(Task when_left);

 private:
  void send_heartbeat();
  void on_heartbeat_reply(const store::ClusterHeartbeat& heartbeat,
                          const store::StoreResult<store::ClusterUpdate>& result, Instant sent);
  void apply_notices(const std::vector<std::string>& notices);

  ServerContext context_;
  std::shared_ptr<Strand> strand_;
  std::string address_;
  UpdateCallback on_update_;
  std::string cursor_;
  std::map<store::ServerId, std::string> peers_;
  std::map<store::WorldId, std::optional<std::string>> world_statuses_;
  std::vector<std::string> notices_;
  std::vector<SyncCallback> waiting_;
  std::atomic<Instant> leased_until_;
  std::atomic<bool> lacks_sanctions_ = true;
  bool is_busy_ = false;
  bool is_failing_ = false;
  bool is_leaving_ = false;
  bool has_left_ = false;
};

}  // namespace warren::service
