// Keeps SQLite's write-ahead log short. By default SQLite copies the log to the database (a
// checkpoint) during a commit, which would make every move on the server wait for the disk. This
// class does nearly all of that copying on another thread.
#pragma once

#include <filesystem>

#include "store/sqlite/periodic_sync.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren::store {

class WalCheckpointer {
 public:
  static constexpr int pages_per_checkpoint = 1'000;
  // SQLite restarts the log only once all of it has been checkpointed, which takes a pause in the
  // writes. If the log reaches this length without such a pause, the writer checkpoints the last
  // few pages itself.
  static constexpr int max_pages = 10'000;

  // `writer` is the connection that commits to `file`.
  WalCheckpointer(SqliteDatabase& writer, const std::filesystem::path& file);
  WalCheckpointer(const WalCheckpointer&) = delete;
  WalCheckpointer& operator=(const WalCheckpointer&) = delete;
  ~WalCheckpointer();

  // Call these two between the writer's commits. keep_up() leaves the work to the other thread, and
  // returns false if the log has reached max_pages all the same.
  [[nodiscard]] bool keep_up();
  void finish_checkpoint();

 private:
  SqliteDatabase& writer_;
  int pages_ = 0;
  SqliteDatabase background_connection_;
  PeriodicSync background_task_;
};

}  // namespace warren::store
