#include "store/memory_store.hpp"

namespace warren {

void MemoryStore::claim_name(Account account, std::function<void(Claim)> done) {
  done(claim(account));
}

void MemoryStore::append(const std::string& /*world*/, std::vector<std::string> /*entries*/,
                         std::function<void()> stored) {
  stored();
}

Store::Claim MemoryStore::claim(const Account& account) {
  const std::lock_guard lock(mutex_);
  if (!accounts_.contains(account.id) && accounts_.size() >= max_accounts_) {
    return {Claim::Outcome::full};
  }
  const Account& known = accounts_.emplace(account.id, account).first->second;
  if (known.key_hash != account.key_hash) return {Claim::Outcome::taken};
  return {Claim::Outcome::granted, known.name};
}

}  // namespace warren
