#include "store/sqlite/folder_database.hpp"

#include <utility>

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "store/backup_file.hpp"
#include "store/sqlite/schema.hpp"
#include "store/tables.hpp"

namespace warren::store {
namespace {

// Half of the second that Sync::within_a_second promises. The sync itself may take the other half.
constexpr std::chrono::milliseconds sync_interval{500};

// Failure is only a warning: moving the rows merely speeds up recovery, and needs space that a full
// disk may not have.
void try_moving_journal_rows(Database& database) {
  try {
    database.transact([&] { tables::move_shared_journal_rows(database); });
  } catch (const DatabaseError& error) {
    spdlog::warn("the journal cannot be sorted, so worlds will be slow to recover: {}",
                 error.what());
  }
}

SqliteDatabase open_database(const std::filesystem::path& file, std::int64_t rules, Sync sync) {
  try {
    // Check before SQLite opens the file, since SQLite deletes the write-ahead log of an empty
    // database.
    if (!has_database(file.parent_path())) expect_unused(file.parent_path());
    // Create the file here, since SQLite would make it readable by all. SQLite's other files take
    // their mode from this one.
    static_cast<void>(OpenFile(file, O_RDWR | O_CREAT));
    std::filesystem::permissions(
        file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    SqliteDatabase database(file);
    const SchemaVersions stored = check_schema(database, rules);
    if (stored.schema == 0) expect_unused(file.parent_path());
    if (stored.are_behind(rules)) back_up_before_upgrade(database, file.parent_path());
    if (database.query("PRAGMA journal_mode = WAL").at(0).at(0).bytes != "wal") {
      throw DatabaseError("its file system cannot hold a write-ahead log");
    }
    database.run_script("PRAGMA journal_size_limit = 67108864; PRAGMA synchronous = FULL");
    // In KiB, and a quarter of the usual. The system's own cache has the rest of the pages.
    database.run_script("PRAGMA cache_size = -512");
    migrate(database, rules);
    mark_folder_used(file.parent_path());
    try_moving_journal_rows(database);
    if (sync == Sync::within_a_second) database.run_script("PRAGMA synchronous = NORMAL");
    return database;
  } catch (const DatabaseError& error) {
    throw DatabaseError(fmt::format("cannot use {}: {}", file.string(), error.what()));
  }
}

// Opens, syncs and closes the write-ahead log. Closing a file drops the process's locks on it, but
// that is safe here: SQLite locks only its other two files.
bool sync_wal(const std::filesystem::path& database) {
  try {
    sync_to_disk(database.string() + "-wal");
    return true;
  } catch (const std::exception& error) {
    spdlog::error("{}: a power cut could now lose more than a second", error.what());
    return false;
  }
}

}  // namespace

FolderDatabase::FolderDatabase(const LockedDataFolder& folder, std::int64_t rules, Sync sync)
    : SqliteDatabase(open_database(database_in(folder.path()), rules, sync)),
      checkpointer_(*this, database_in(folder.path())) {
  sync_to_disk(folder.path());
  if (sync == Sync::within_a_second) {
    periodic_sync_.emplace(sync_interval,
                           [file = database_in(folder.path())] { return sync_wal(file); });
  }
}

void FolderDatabase::run_maintenance() {
  if (!try_quick_maintenance()) checkpointer_.finish_checkpoint();
}

bool FolderDatabase::try_quick_maintenance() {
  if (periodic_sync_ && std::exchange(last_total_changes_, total_changes()) != total_changes())
    periodic_sync_->mark_dirty();
  return checkpointer_.keep_up();
}

}  // namespace warren::store
