// The tables of Warren's database in PostgreSQL, all in the schema "warren". Schema versions are
// numbered as in SQLite, and at each version the two stores have the same columns, so that a backup
// of one can be restored into the other.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "store/postgres/postgres_database.hpp"
#include "store/sqlite/schema.hpp"

namespace warren::store::postgres {

// Takes a lock that keeps any other server from starting on the database, and any restore from
// beginning, until the transaction ends.
void lock_schema(Database& database);
[[nodiscard]] SchemaVersions versions_of(Database& database);
[[nodiscard]] bool has_running_server(Database& database);
// Applies the missing migration steps and records the rules version. Call it inside a transaction.
void migrate(Database& database, std::int64_t rules,
             std::int64_t latest = std::ssize(migrations()));

// Connects and migrates the database, first writing a backup to `folder` if that is an upgrade.
// Throws, with the reason, if the database cannot be used.
[[nodiscard]] std::unique_ptr<PostgresDatabase> open(const std::string& url,
                                                     std::chrono::milliseconds idle_timeout,
                                                     std::int64_t rules,
                                                     const std::filesystem::path& folder);

// Returns the key and certificate that all servers of the cluster share. If the database has none
// yet, `offered` is stored and returned.
[[nodiscard]] std::string shared_certificate(Database& database, const std::string& offered);

}  // namespace warren::store::postgres
