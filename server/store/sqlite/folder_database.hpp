// The SQLite database in a server's folder, with the threads that sync it and keep its log short.
#pragma once

#include <optional>

#include "store/data_folder.hpp"
#include "store/sqlite/wal_checkpointer.hpp"

namespace warren::store {

// When a commit reaches the disk itself. Either way it outlasts the process.
enum class Sync : std::uint8_t { within_a_second, before_reporting };

class FolderDatabase : public SqliteDatabase {
 public:
  // Opens or makes it, and brings it up to date. It throws, with the reason, if it cannot be used.
  FolderDatabase(const DataFolder& folder, std::int64_t rules, Sync sync);

  void run_maintenance() override;

 private:
  WalCheckpointer log_keeper_;
  std::optional<PeriodicSync> periodic_sync_;
  std::int64_t changes_noted_ = 0;
};

}  // namespace warren::store
