// The one thread that touches a server's database. Jobs that arrive while it commits are the next
// group, so the busier the server, the fewer commits a move costs.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/data_folder.hpp"
#include "store/log_keeper.hpp"
#include "store/periodic_sync.hpp"
#include "store/sqlite_store.hpp"

namespace warren {

// When a commit reaches the disk itself. Either way it outlasts the process.
enum class Sync : std::uint8_t { within_a_second, before_reporting };

class DatabaseThread {
 public:
  // Opens or makes the folder's database, and brings it up to date. It throws, with the reason, if
  // that cannot be used. The jobs that are left when it is destroyed are done first.
  DatabaseThread(const DataFolder& folder, std::int64_t rules, Sync sync);

  void submit(DatabaseJob job);
  // Does the jobs that are left, and any that they lead to. It takes no more after that.
  void finish() { thread_ = {}; }

 private:
  void run(const std::stop_token& stop);
  std::vector<DatabaseJob> next_group(const std::stop_token& stop);

  Database database_;
  LogKeeper log_keeper_;
  std::optional<PeriodicSync> periodic_sync_;
  std::mutex mutex_;
  std::condition_variable_any submitted_;
  std::vector<DatabaseJob> jobs_;
  std::jthread thread_;  // Last, so that it is joined before the rest is destroyed.
};

}  // namespace warren
