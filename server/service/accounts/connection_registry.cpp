#include "service/accounts/connection_registry.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/base/chat.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {
namespace {

bool is_meant_by(const v1::HostOrder::Kick& kick, const Rollcall::Entry& entry) {
  if (kick.range().empty()) return entry.who && entry.who->folded_name() == folded(kick.name());
  const std::optional<Network> visitor = range_of_household(entry.address);
  return visitor && visitor->overlaps(parse_network(kick.range()));
}

bool has_lost_key(const v1::HostNotice::Keys& keys, const Rollcall::Entry& entry) {
  return entry.who && entry.who->account == keys.account() &&
         std::ranges::find(keys.hashes(), entry.who->key_hash) == keys.hashes().end();
}

// Whether the notice is for them.
bool tell(Outbox& outbox, const Rollcall::Entry& entry, const v1::HostNotice& notice) {
  if (notice.has_kick() && is_meant_by(notice.kick(), entry)) {
    const std::string& reason = notice.kick().reason();
    see_off(outbox, v1::Goodbye::KICKED,
            "This server's host has sent you away" + (reason.empty() ? "." : ": " + reason));
  } else if (notice.has_keys() && has_lost_key(notice.keys(), entry)) {
    see_off(outbox, v1::Goodbye::KEY_REVOKED, notice.keys().text());
  } else if (notice.has_announcement() && entry.pursuit != Rollcall::Pursuit::lobby) {
    outbox.relay(chat_frame("(host)", notice.announcement(), false));
  } else {
    return false;
  }
  return true;
}

}  // namespace

std::string Rollcall::enrol(const std::shared_ptr<Outbox>& outbox, const std::string& address) {
  const Instant now = machine_.now();
  const std::lock_guard lock(mutex_);
  std::string ban = sanctions_->ban_on_address(address, now);
  if (ban.empty()) entries_[outbox] = {address, now};
  return ban;
}

std::string Rollcall::note_name(const std::shared_ptr<Outbox>& outbox, const Identity& who) {
  const Instant now = machine_.now();
  const std::lock_guard lock(mutex_);
  std::string ban = sanctions_->ban_on_name(who.folded_name(), now);
  if (const auto found = entries_.find(outbox); found != entries_.end() && ban.empty())
    found->second.who = who;
  return ban;
}

void Rollcall::note_pursuit(const std::shared_ptr<Outbox>& outbox, Pursuit pursuit,
                            const std::string& world) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(outbox);
  if (found == entries_.end()) return;
  found->second.pursuit = pursuit;
  found->second.world = world;
}

void Rollcall::forget(const std::shared_ptr<Outbox>& outbox) {
  const std::lock_guard lock(mutex_);
  entries_.erase(outbox);
}

Rollcall::Entries Rollcall::entries() const {
  const std::lock_guard lock(mutex_);
  return entries_;
}

int Rollcall::count(Pursuit pursuit) const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(std::ranges::count(
      entries_, pursuit, [](const auto& entry) { return entry.second.pursuit; }));
}

std::shared_ptr<const Sanctions> Rollcall::sanctions() const {
  const std::lock_guard lock(mutex_);
  return sanctions_;
}

void Rollcall::set_sanctions(std::vector<Sanction> stored) {
  std::unique_lock lock(mutex_);
  stored_ = std::move(stored);
  lock.unlock();
  review_sanctions();
}

// Seeing somebody off only queues it, so that is safe under the lock.
void Rollcall::review_sanctions() {
  const Instant now = machine_.now();
  const std::lock_guard lock(mutex_);
  sanctions_ = std::make_shared<Sanctions>(stored_, settings_);
  for (const auto& [outbox, entry] : entries_) {
    std::string ban = sanctions_->ban_on_address(entry.address, now);
    if (ban.empty() && entry.who) ban = sanctions_->ban_on_name(entry.who->folded_name(), now);
    if (!ban.empty()) see_off(*outbox, v1::Goodbye::BANNED, ban);
  }
}

int Rollcall::heed(const v1::HostNotice& notice) {
  const std::lock_guard lock(mutex_);
  int reached = 0;
  for (const auto& [outbox, entry] : entries_) reached += tell(*outbox, entry, notice) ? 1 : 0;
  return reached;
}

int Rollcall::proclaim(const v1::HostNotice& notice) {
  if (tell_other_servers) tell_other_servers(notice);
  return heed(notice);
}

}  // namespace warren
