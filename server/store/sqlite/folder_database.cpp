#include "store/sqlite/folder_database.hpp"

#include <utility>

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "store/backup.hpp"
#include "store/sqlite/schema.hpp"
#include "store/tables.hpp"

namespace warren {
namespace {

// Half of the second that is promised. The disk has the other half.
constexpr std::chrono::milliseconds sync_interval{500};

SqliteDatabase open_database(const std::filesystem::path& file, std::int64_t rules, Sync sync) {
  // SQLite would make it readable by all. Its other files take their mode from this one.
  static_cast<void>(OpenFile(file, O_RDWR | O_CREAT));
  std::filesystem::permissions(
      file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  try {
    SqliteDatabase database(file);
    if (const Versions stored = check_schema(database, rules); stored.are_behind(rules))
      back_up_before_upgrade(database, file.parent_path());
    if (database.query("PRAGMA journal_mode = WAL").at(0).at(0).bytes != "wal") {
      throw DatabaseError("its file system cannot hold a write-ahead log");
    }
    database.run_script("PRAGMA journal_size_limit = 67108864; PRAGMA synchronous = FULL");
    migrate(database, rules);
    database.transact([&] { tables::sort_leftovers(database); });
    if (sync == Sync::within_a_second) database.run_script("PRAGMA synchronous = NORMAL");
    return database;
  } catch (const DatabaseError& error) {
    throw DatabaseError(fmt::format("cannot use {}: {}", file.string(), error.what()));
  }
}

// It opens the log anew, which is safe: SQLite's locks, which any close would drop, are on its
// other two files.
bool sync_log(const std::filesystem::path& database) {
  try {
    sync_to_disk(database.string() + "-wal");
    return true;
  } catch (const std::exception& error) {
    spdlog::error("{}: a power cut could now lose more than a second", error.what());
    return false;
  }
}

}  // namespace

FolderDatabase::FolderDatabase(const DataFolder& folder, std::int64_t rules, Sync sync)
    : SqliteDatabase(open_database(database_in(folder.path()), rules, sync)),
      log_keeper_(*this, database_in(folder.path())) {
  sync_to_disk(folder.path());
  if (sync == Sync::within_a_second) {
    periodic_sync_.emplace(sync_interval,
                           [file = database_in(folder.path())] { return sync_log(file); });
  }
}

void FolderDatabase::tend() {
  if (periodic_sync_ && std::exchange(changes_noted_, total_changes()) != total_changes())
    periodic_sync_->note_write();
  log_keeper_.tend();
}

}  // namespace warren
