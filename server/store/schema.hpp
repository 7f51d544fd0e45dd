// The tables of Warren's database, and the steps that bring an older one up to date.
#pragma once

#include <span>
#include <string_view>

#include "store/database.hpp"

namespace warren {

// Step N takes the schema from version N - 1 to N. One that has been released is never changed.
[[nodiscard]] std::span<const std::string_view> migrations();

// Throws DatabaseError, having changed nothing, if it is neither empty nor Warren's, or is from a
// release with a later schema or later rules.
void check_schema(Database& database, std::int64_t rules,
                  std::span<const std::string_view> steps = migrations());

// Checks it, takes all the steps that it lacks or none, and notes the version of the rules.
void migrate(Database& database, std::int64_t rules,
             std::span<const std::string_view> steps = migrations());

}  // namespace warren
