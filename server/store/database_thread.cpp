#include "store/database_thread.hpp"

#include <utility>

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "store/schema.hpp"
#include "store/tables.hpp"

namespace warren {
namespace {

// Half of the second that is promised. The disk has the other half.
constexpr std::chrono::milliseconds sync_interval{500};
// A commit costs as much as ten moves. When jobs come in crowds, waiting this long between commits
// makes their groups larger. One player alone never waits.
constexpr std::chrono::microseconds busy_commit_interval{1'000};

Database open_database(const std::filesystem::path& file, std::int64_t rules, Sync sync) {
  // SQLite would make it readable by all. Its other files take their mode from this one.
  static_cast<void>(OpenFile(file, O_RDWR | O_CREAT));
  std::filesystem::permissions(
      file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  try {
    Database database(file);
    check_schema(database, rules);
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

DatabaseThread::DatabaseThread(const DataFolder& folder, std::int64_t rules, Sync sync)
    : database_(open_database(database_in(folder.path()), rules, sync)),
      log_keeper_(database_, database_in(folder.path())) {
  sync_to_disk(folder.path());
  if (sync == Sync::within_a_second) {
    periodic_sync_.emplace(sync_interval,
                           [file = database_in(folder.path())] { return sync_log(file); });
  }
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void DatabaseThread::submit(DatabaseJob job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  submitted_.notify_one();
}

void DatabaseThread::run(const std::stop_token& stop) {
  for (auto group = next_group(stop); !group.empty(); group = next_group(stop)) {
    const auto start = std::chrono::steady_clock::now();
    const bool is_busy = group.size() > 1;
    const std::int64_t changes = database_.total_changes();
    const auto troubles = run_together(database_, group);
    if (periodic_sync_ && database_.total_changes() != changes) periodic_sync_->note_write();
    for (std::size_t i = 0; i < group.size(); ++i) group[i].done(troubles[i]);
    group.clear();  // Now, since a job may hold a receipt that somebody is waiting for.
    log_keeper_.tend();
    if (is_busy) std::this_thread::sleep_until(start + busy_commit_interval);
  }
}

// Empty only when it is time to stop.
std::vector<DatabaseJob> DatabaseThread::next_group(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  submitted_.wait(lock, stop, [this] { return !jobs_.empty(); });
  return std::exchange(jobs_, {});
}

}  // namespace warren
