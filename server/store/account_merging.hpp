// Keeps a restore from undoing what has happened to accounts and bans since its backup was made.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "store/sqlite/sqlite_database.hpp"

namespace warren::store {

// Returns an in-memory database with only the accounts and sanctions of a store, which may be of
// either kind and any earlier version. No other table is read, so damage elsewhere does not matter.
[[nodiscard]] SqliteDatabase read_accounts(Database& store, std::int64_t rules);

// Updates the accounts and sanctions in `backup` wherever `current`, a store of the same server,
// has newer ones. Returns the ids of the deleted accounts, which are now gone from `backup` too.
[[nodiscard]] std::set<std::string> merge_accounts(Database& current, Database& backup);

}  // namespace warren::store
