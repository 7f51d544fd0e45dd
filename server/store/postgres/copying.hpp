// Copies a whole store from PostgreSQL to an SQLite file and back, for backups and restores.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "store/database.hpp"

namespace warren::store::postgres {

// Copies the named tables from either kind of store into an SQLite database of the same version.
void copy_tables(Database& store, Database& file, const std::set<std::string>& names);

// Copies a consistent snapshot of PostgreSQL into the empty database `file`, all or nothing.
// Returns the cluster's certificate.
[[nodiscard]] std::string copy_out(Database& shared, Database& file);

// Replaces all of Warren's data in PostgreSQL with that of `file`, all or nothing. The file must
// have the latest schema. Throws if a server is running on the database.
void copy_in(Database& file, Database& shared, const std::string& certificate);

}  // namespace warren::store::postgres
