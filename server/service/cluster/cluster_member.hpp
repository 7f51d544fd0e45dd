// This server's part in a cluster. A few times in each lease it checks in with the store, which
// renews its leases and passes news both ways. It is used on the lobby's strand.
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

class ClusterMember {
 public:
  // It is also told whether any server has been lost since the last.
  using UpdateCallback = std::function<void(const store::ClusterUpdate&, bool has_lost_server)>;
  using SyncCallback = std::function<void(const std::optional<std::string>& error)>;

  // The address is where the others reach this one. It takes the strand's timer.
  ClusterMember(ServerContext context, std::shared_ptr<Strand> strand, std::string address,
                UpdateCallback take);

  // Of another server whose lease runs. Null for any other, and for this one.
  [[nodiscard]] const std::string* address_of(store::ServerId server) const;
  // From anywhere: whether this server's own lease runs.
  [[nodiscard]] bool has_lease() const;

  // With no scene, the world has left memory and is given up.
  void publish(store::WorldId world, std::optional<std::string> scene) {
    world_statuses_[world] = std::move(scene);
  }
  // Once it has taken all that was stored before now.
  void sync(SyncCallback then);
  // Gives up all leases, and checks in no more.
  void leave(Task when_left);

 private:
  void send_heartbeat();
  void on_heartbeat_reply(const store::ClusterHeartbeat& report,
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
