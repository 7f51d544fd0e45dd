// The tables of Warren's database in SQLite, and the steps that bring an older one up to date.
#pragma once

#include <span>
#include <string_view>

#include "store/database.hpp"

namespace warren::store {

// Of a database. Both are 0 while it is empty.
struct SchemaVersions {
  std::int64_t schema = 0;
  std::int64_t rules = 0;

  // Whether this release would change it in a way that the last could not open.
  [[nodiscard]] bool are_behind(std::int64_t our_rules) const;
  // Throws DatabaseError if either is later than ours.
  void expect_no_later_than(const SchemaVersions& ours) const;
};

// Step N takes the schema from version N - 1 to N. One that has been released is never changed.
[[nodiscard]] std::span<const std::string_view> migrations();

// Throws DatabaseError, having changed nothing, if it is neither empty nor Warren's, or is from a
// release with a later schema or later rules.
SchemaVersions check_schema(Database& database, std::int64_t rules,
                            std::span<const std::string_view> steps = migrations());

// Checks it, takes all the steps that it lacks or none, and notes the version of the rules.
void migrate(Database& database, std::int64_t rules,
             std::span<const std::string_view> steps = migrations());

}  // namespace warren::store
