// Keeps the write-ahead log short. SQLite would copy it to the database within a commit, and every
// move on the server would wait for the disk. Here another thread does nearly all of that.
#pragma once

#include <filesystem>

#include "store/sqlite/periodic_sync.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren {

class LogKeeper {
 public:
  static constexpr int pages_worth_copying = 1'000;
  // A log starts over only once it is copied to its very end. If the writer has not paused for that
  // by this length, it copies the last few pages itself.
  static constexpr int most_pages = 10'000;

  // The writer is the connection that commits to that file.
  LogKeeper(SqliteDatabase& writer, const std::filesystem::path& file);
  LogKeeper(const LogKeeper&) = delete;
  LogKeeper& operator=(const LogKeeper&) = delete;
  ~LogKeeper();

  // On the writer's thread, between commits.
  void tend();

 private:
  SqliteDatabase& writer_;
  int pages_ = 0;
  SqliteDatabase copier_;
  PeriodicSync copying_;
};

}  // namespace warren
