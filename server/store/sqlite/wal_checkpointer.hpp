// Keeps the write-ahead log short. SQLite would copy it to the database within a commit, and every
// move on the server would wait for the disk. Here another thread does nearly all of that.
#pragma once

#include <filesystem>

#include "store/sqlite/periodic_sync.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren::store {

class WalCheckpointer {
 public:
  static constexpr int pages_per_checkpoint = 1'000;
  // A log starts over only once it is copied to its very end. If the writer has not paused for that
  // by this length, it copies the last few pages itself.
  static constexpr int max_pages = 10'000;

  // The writer is the connection that commits to that file.
  WalCheckpointer(SqliteDatabase& writer, const std::filesystem::path& file);
  WalCheckpointer(const WalCheckpointer&) = delete;
  WalCheckpointer& operator=(const WalCheckpointer&) = delete;
  ~WalCheckpointer();

  // On the writer's thread, between commits.
  void run_maintenance();

 private:
  SqliteDatabase& writer_;
  int pages_ = 0;
  SqliteDatabase copier_;
  PeriodicSync copying_;
};

}  // namespace warren::store
