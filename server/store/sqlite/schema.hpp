// The tables of Warren's database in SQLite, and the steps that bring an older one up to date.
#pragma once

#include <span>
#include <string_view>

#include "store/database.hpp"

namespace warren::store {

// The versions of the schema and of the game's rules that a database records. Both are 0 for an
// empty database.
struct SchemaVersions {
  std::int64_t schema = 0;
  std::int64_t rules = 0;

  // Returns true if this release would upgrade the database, so that the release which wrote it
  // could no longer open it.
  [[nodiscard]] bool are_behind(std::int64_t our_rules) const;
  // Throws DatabaseError if either version is later than in `ours`.
  void expect_no_later_than(const SchemaVersions& ours) const;
};

// Step N takes the schema from version N - 1 to N. Never change a step that has been released.
[[nodiscard]] std::span<const std::string_view> migrations();

// Returns the database's versions, and changes nothing. Throws DatabaseError if the database is
// neither empty nor Warren's, or is from a release with a later schema or later rules.
SchemaVersions check_schema(Database& database, std::int64_t rules,
                            std::span<const std::string_view> steps = migrations());

// Calls check_schema, then applies the missing steps and records the rules version, all in one
// transaction.
void migrate(Database& database, std::int64_t rules,
             std::span<const std::string_view> steps = migrations());

}  // namespace warren::store
