// The real SqlStore on a database in memory. It runs a job only when the test tells it to.
#pragma once

#include <deque>
#include <functional>

#include "store/sql_store.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren::service {

class FakeStore : public store::SqlStore {
 public:
  enum class Failure : std::uint8_t {
    none,
    fails,             // The job is not done.
    fails_afterwards,  // The job is done but reported as failed, as when a commit's reply is lost.
  };

  FakeStore();

  // Replaces the database, and all that it holds, with the database in a file.
  void use_file(const std::filesystem::path& file);

  // Does the oldest job, and reports its result. Returns false if no job was waiting.
  bool acknowledge_one();
  bool acknowledge_one(Failure failure);
  // Does the first `count` waiting jobs without reporting them, as just before a crash. The jobs
  // stay in the queue.
  void do_unreported(std::size_t count);
  [[nodiscard]] std::size_t jobs_waiting() const { return jobs_.size(); }

  // Returns what is stored of the named world, without taking its lease. Throws if there is no such
  // world.
  [[nodiscard]] store::StoredWorld stored(const std::string& name);

  store::SqliteDatabase database{":memory:"};
  bool is_full = false;  // While true, every job that would write fails.

 private:
  std::deque<store::DatabaseJob> jobs_;
};

// Reads the named world from any database, without taking its lease. Returns nothing if there is no
// such world.
[[nodiscard]] std::optional<store::StoredWorld> peek_at_world(store::Database& database,
                                                              const std::string& name);

}  // namespace warren::service
