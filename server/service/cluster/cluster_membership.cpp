#include "service/cluster/cluster_membership.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "service/accounts/connection_registry.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {
namespace {

constexpr std::chrono::milliseconds cluster_heartbeat_interval{500};

}  // namespace

ClusterMembership::ClusterMembership(ServerContext context, std::shared_ptr<Strand> strand,
                                     std::string address, UpdateCallback on_update)
    : context_(std::move(context)),
      strand_(std::move(strand)),
      address_(std::move(address)),
      on_update_(std::move(on_update)) {
  context_.connections.send_to_peers = [this](const v1::ClusterNotice& notice) {
    strand_->post([this, bytes = notice.SerializeAsString()] {
      notices_.push_back(bytes);
      send_heartbeat();
    });
  };
  strand_->post([this] { send_heartbeat(); });
}

const std::string* ClusterMembership::address_of(store::ServerId server) const {
  const auto found = peers_.find(server);
  return found == peers_.end() ? nullptr : &found->second;
}

bool ClusterMembership::has_lease() const { return context_.runtime.now() < leased_until_.load(); }

void ClusterMembership::sync(SyncCallback then) {
  waiting_.push_back(std::move(then));
  send_heartbeat();
}

void ClusterMembership::leave(Task when_left) {
  is_leaving_ = true;
  sync([when_left = std::move(when_left)](const auto& /*error*/) { when_left(); });
}

// One heartbeat is under way at a time. A sync() that is asked for meanwhile waits for the next.
void ClusterMembership::send_heartbeat() {
  if (is_busy_ || has_left_) return;
  is_busy_ = true;
  has_left_ = is_leaving_;
  strand_->set_timer(std::nullopt, {});
  const auto heartbeat = std::make_shared<const store::ClusterHeartbeat>(store::ClusterHeartbeat{
      address_, is_leaving_ ? std::chrono::seconds(0) : context_.settings.lease, cursor_,
      std::exchange(world_statuses_, {}), std::exchange(notices_, {})});
  context_.store.send_heartbeat(*heartbeat, [this, heartbeat, sent = context_.runtime.now(),
                                             waiting = std::exchange(waiting_, {})](
                                                store::StoreResult<store::ClusterUpdate> result) {
    strand_->post([this, heartbeat, sent, waiting, result = std::move(result)] {
      if (!has_left_) on_heartbeat_reply(*heartbeat, result, sent);
      for (const SyncCallback& then : waiting) then(result.error);
      is_busy_ = false;
      if (!waiting_.empty()) return send_heartbeat();
      if (!has_left_)
        strand_->set_timer(context_.runtime.now() + cluster_heartbeat_interval,
                           [this] { send_heartbeat(); });
    });
  });
}

void ClusterMembership::on_heartbeat_reply(const store::ClusterHeartbeat& heartbeat,
                                           const store::StoreResult<store::ClusterUpdate>& result,
                                           Instant sent) {
  if (result.error) {
    if (!std::exchange(is_failing_, true))
      spdlog::error("cannot renew this server's leases, and will keep trying: {}", *result.error);
    world_statuses_.insert(heartbeat.world_statuses.begin(),
                           heartbeat.world_statuses.end());  // Newer statuses are kept.
    notices_.insert(notices_.begin(), heartbeat.notices.begin(), heartbeat.notices.end());
    return;
  }
  if (std::exchange(is_failing_, false))
    spdlog::info("this server is in touch with its store again");
  const store::ClusterUpdate& update = result.value;
  const bool has_lost_server = std::ranges::any_of(
      peers_, [&](const auto& other) { return !update.peers.contains(other.first); });
  if (std::exchange(peers_, update.peers) != update.peers)
    spdlog::info("the cluster has {} servers", peers_.size() + 1);
  leased_until_ = sent + heartbeat.lease;
  cursor_ = update.cursor;
  on_update_(update, has_lost_server);
  apply_notices(update.notices);
}

void ClusterMembership::apply_notices(const std::vector<std::string>& notices) {
  for (const std::string& bytes : notices) {
    v1::ClusterNotice notice;
    if (notice.ParseFromString(bytes)) context_.connections.apply_notice(notice);
  }
  if (!lacks_sanctions_.exchange(false) && notices.empty()) return;
  context_.store.save_sanctions({}, to_unix_seconds(context_.runtime.now()),
                                [this](store::StoreResult<std::vector<store::Sanction>> found) {
                                  if (found.error) return lacks_sanctions_.store(true);
                                  context_.connections.set_sanctions(std::move(found.value));
                                });
}

}  // namespace warren::service
