// A store that lasts as long as its process.
#pragma once

#include <map>
#include <mutex>

#include "store/store.hpp"

namespace warren {

// It keeps accounts. It acknowledges journal entries without keeping them, since the only reader of
// a journal is a process that has lost its worlds, and that one has lost this store as well.
class MemoryStore : public Store {
 public:
  explicit MemoryStore(std::size_t max_accounts) : max_accounts_(max_accounts) {}

  void claim_name(Account account, std::function<void(Claim)> done) override;
  void append(const std::string& world, std::vector<std::string> entries,
              std::function<void()> stored) override;
  void erase(const std::string& /*world*/) override {}

 private:
  Claim claim(const Account& account);

  std::size_t max_accounts_;
  std::mutex mutex_;
  std::map<std::string, Account> accounts_;
};

}  // namespace warren
