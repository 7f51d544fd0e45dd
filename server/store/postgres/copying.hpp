// All that is stored, from PostgreSQL to SQLite and back. Each does it all or nothing.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "store/database.hpp"

namespace warren::store::postgres {

// Copies some tables, from either kind of store, into an SQLite database of the same version.
void copy_tables(Database& store, Database& file, const std::set<std::string>& names);

// As of one moment, into an empty database. It returns the servers' certificate.
[[nodiscard]] std::string copy_out(Database& shared, Database& file);

// In place of all that was there. The file must be up to date. It is refused while a server runs.
void copy_in(Database& file, Database& shared, const std::string& certificate);

}  // namespace warren::store::postgres
