// The SQLite database in a server's data folder, with the threads that sync it to disk and keep its
// write-ahead log short.
#pragma once

#include <optional>

#include "store/data_folder.hpp"
#include "store/sqlite/wal_checkpointer.hpp"

namespace warren::store {

// When a commit is synced to disk. In both modes a commit survives a crash of the process.
enum class Sync : std::uint8_t { within_a_second, before_reporting };

class FolderDatabase : public SqliteDatabase {
 public:
  // Opens or creates the database, and migrates it. Throws, with the reason, if it cannot be used.
  FolderDatabase(const LockedDataFolder& folder, std::int64_t rules, Sync sync);

  // The first commit after a checkpoint still syncs the header of the write-ahead log.
  [[nodiscard]] bool commits_quickly() const override { return periodic_sync_.has_value(); }
  void run_maintenance() override;
  [[nodiscard]] bool try_quick_maintenance() override;

 private:
  WalCheckpointer checkpointer_;
  std::optional<PeriodicSync> periodic_sync_;
  std::int64_t last_total_changes_ = 0;
};

}  // namespace warren::store
