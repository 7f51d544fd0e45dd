#include "service/accounts/connection_registry.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "service/base/chat.hpp"
#include "service/base/replies.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {
namespace {

bool is_kicked_by(const v1::AdminRequest::Kick& kick, const ConnectionRegistry::Entry& entry) {
  if (kick.range().empty()) return entry.who && entry.who->folded_name() == fold_name(kick.name());
  const std::optional<Network> client_range = range_of_address_key(entry.address);
  return client_range && client_range->overlaps(parse_network(kick.range()));
}

bool has_lost_key(const v1::ClusterNotice::Keys& keys, const ConnectionRegistry::Entry& entry) {
  return entry.who && entry.who->account == keys.account() &&
         std::ranges::find(keys.hashes(), entry.who->key_hash) == keys.hashes().end();
}

// Acts on the notice if it applies to this connection, and returns true if it did.
bool apply_to_connection(Outbox& outbox, const ConnectionRegistry::Entry& entry,
                         const v1::ClusterNotice& notice) {
  if (notice.has_kick() && is_kicked_by(notice.kick(), entry)) {
    const std::string& reason = notice.kick().reason();
    disconnect(outbox, v1::Goodbye::KICKED,
               "This server's host has sent you away" + (reason.empty() ? "." : ": " + reason));
  } else if (notice.has_keys() && has_lost_key(notice.keys(), entry)) {
    disconnect(outbox, v1::Goodbye::KEY_REVOKED, notice.keys().text());
  } else if (notice.has_changed_account() && entry.who &&
             entry.who->account == notice.changed_account().account()) {
    // This is the one reason on which every client comes straight back to its hero.
    disconnect(outbox, v1::Goodbye::WORLD_MOVED, notice.changed_account().text());
  } else if (notice.has_announcement() && entry.activity != ConnectionRegistry::Activity::lobby) {
    outbox.send_low_priority(chat_frame("(host)", notice.announcement(), false));
  } else {
    return false;
  }
  return true;
}

}  // namespace

std::string ConnectionRegistry::add(const std::shared_ptr<Outbox>& outbox,
                                    const std::string& address) {
  const Instant now = runtime_.now();
  const std::lock_guard lock(mutex_);
  std::string ban = sanctions_->ban_on_address(address, now);
  if (ban.empty()) entries_[outbox] = {address, now};
  return ban;
}

std::string ConnectionRegistry::set_identity(const std::shared_ptr<Outbox>& outbox,
                                             const Identity& who) {
  const Instant now = runtime_.now();
  const std::lock_guard lock(mutex_);
  std::string ban = sanctions_->ban_on_name(who.folded_name(), now);
  if (const auto found = entries_.find(outbox); found != entries_.end() && ban.empty())
    found->second.who = who;
  return ban;
}

void ConnectionRegistry::set_activity(const std::shared_ptr<Outbox>& outbox, Activity activity,
                                      const std::string& world) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(outbox);
  if (found == entries_.end()) return;
  found->second.activity = activity;
  found->second.world = world;
}

void ConnectionRegistry::remove(const std::shared_ptr<Outbox>& outbox) {
  const std::lock_guard lock(mutex_);
  entries_.erase(outbox);
}

ConnectionRegistry::Entries ConnectionRegistry::entries() const {
  const std::lock_guard lock(mutex_);
  return entries_;
}

int ConnectionRegistry::count(Activity activity) const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(std::ranges::count(
      entries_, activity, [](const auto& entry) { return entry.second.activity; }));
}

std::shared_ptr<const Sanctions> ConnectionRegistry::sanctions() const {
  const std::lock_guard lock(mutex_);
  return sanctions_;
}

void ConnectionRegistry::set_sanctions(std::vector<store::Sanction> stored) {
  std::unique_lock lock(mutex_);
  stored_ = std::move(stored);
  lock.unlock();
  reapply_sanctions();
}

// Sending and closing never call back into the registry, so they are safe under the lock.
void ConnectionRegistry::reapply_sanctions() {
  const Instant now = runtime_.now();
  const std::lock_guard lock(mutex_);
  sanctions_ = std::make_shared<Sanctions>(stored_, settings_);
  for (const auto& [outbox, entry] : entries_) {
    std::string ban = sanctions_->ban_on_address(entry.address, now);
    if (ban.empty() && entry.who) ban = sanctions_->ban_on_name(entry.who->folded_name(), now);
    if (!ban.empty()) disconnect(*outbox, v1::Goodbye::BANNED, ban);
    if (!entry.who && entry.activity == Activity::watching && settings_.members_only.get())
      disconnect(*outbox, v1::Goodbye::KICKED, members_only_notice);
  }
}

int ConnectionRegistry::apply_notice(const v1::ClusterNotice& notice) {
  const std::lock_guard lock(mutex_);
  int reached = 0;
  for (const auto& [outbox, entry] : entries_)
    reached += apply_to_connection(*outbox, entry, notice) ? 1 : 0;
  return reached;
}

int ConnectionRegistry::broadcast_notice(const v1::ClusterNotice& notice) {
  if (send_to_peers) send_to_peers(notice);
  return apply_notice(notice);
}

}  // namespace warren::service
