// How much room the database has left to grow.
#include <fmt/core.h>

#include "store/tables.hpp"

namespace warren::store::tables {

std::int64_t usable_bytes(Database& database, const DiskBudget& budget) {
  if (database.is_shared()) return INT64_MAX / 2;
  return budget.free_bytes() +
         database.query_number("PRAGMA freelist_count") * database.query_number("PRAGMA page_size");
}

// Unused pages of the database count as free, so that deleting worlds lets play go on. But SQLite's
// write-ahead log is a separate file, so a quarter of the reserve must be free on the disk itself.
void expect_space_for_play(Database& database, const DiskBudget& budget) {
  const std::int64_t free = budget.free_bytes();
  const std::int64_t reserve = budget.admin_reserve_bytes;
  if (free >= reserve || (free >= reserve / 4 && usable_bytes(database, budget) >= reserve)) return;
  throw DatabaseError(fmt::format("the disk has under {} MB free, which is kept for the host",
                                  reserve / 1'000'000));
}

}  // namespace warren::store::tables
