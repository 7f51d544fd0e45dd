// Keeps a restore from undoing what has happened to accounts and bans since its backup was made.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "store/sqlite/sqlite_database.hpp"

namespace warren::store {

// A database in memory with only the accounts and sanctions of a store, which may be of either kind
// or any earlier version. No other table is read, so damage elsewhere does not matter.
[[nodiscard]] SqliteDatabase read_accounts(Database& store, std::int64_t rules);

// Changes the backup wherever `present`, from the same server, knows better. It returns the ids of
// the accounts that it has deleted there.
[[nodiscard]] std::set<std::string> merge_accounts(Database& present, Database& backup);

}  // namespace warren::store
