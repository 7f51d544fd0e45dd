// The tables of Warren's database in PostgreSQL, all in the schema "warren". Its versions are
// SQLite's, and at each the two have the same columns, so that a backup can pass between them.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "store/postgres/postgres_database.hpp"
#include "store/sqlite/schema.hpp"

namespace warren::store::postgres {

// Until the transaction ends, no other server can start on the database and no restore can begin.
void lock_schema(Database& database);
[[nodiscard]] SchemaVersions versions_of(Database& database);
[[nodiscard]] bool has_running_server(Database& database);
// Inside a transaction, it takes the steps that the database lacks, and notes the rules' version.
void migrate(Database& database, std::int64_t rules,
             std::int64_t latest = std::ssize(migrations()));

// Connects, and brings the database up to date. A backup from before that goes to the folder. It
// throws, with the reason, if the database cannot be used.
[[nodiscard]] std::unique_ptr<PostgresDatabase> open(const std::string& url,
                                                     std::chrono::milliseconds patience,
                                                     std::int64_t rules,
                                                     const std::filesystem::path& folder);

// The key and certificate that all servers have, which are those offered if there were none.
[[nodiscard]] std::string shared_certificate(Database& database, const std::string& offered);

}  // namespace warren::store::postgres
