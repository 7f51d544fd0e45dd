// Keeps a restore from undoing what has happened to accounts and bans since its backup was made.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "store/sqlite/sqlite_database.hpp"

namespace warren::store {

// Returns an in-memory database with only the accounts and sanctions of a store, which may be of
// either kind and any earlier version. No other table is read, so damage elsewhere does not matter.
[[nodiscard]] SqliteDatabase read_accounts(Database& store, std::int64_t rules);

struct NameChange {
  std::string old_name;
  std::string name;  // Empty if the account was deleted.
};

struct MergedAccounts {
  std::set<std::string> deleted;  // Their ids. They are now gone from the backup too.
  // Whatever else holds names must go through the same changes, in this order.
  std::vector<NameChange> name_changes;
};

// Updates the accounts and sanctions in `backup` wherever `current`, a store of the same server,
// has newer ones.
[[nodiscard]] MergedAccounts merge_accounts(Database& current, Database& backup);

}  // namespace warren::store
