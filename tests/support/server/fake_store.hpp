// The real store on a database in memory, which does a job only when it is told to.
#pragma once

#include <deque>
#include <functional>

#include "store/sql_store.hpp"
#include "store/sqlite/sqlite_database.hpp"

namespace warren::service {

class FakeStore : public store::SqlStore {
 public:
  enum class Mishap : std::uint8_t {
    none,
    fails,             // The job is not done.
    fails_afterwards,  // It is done, and reported as failed, like a commit whose reply is lost.
  };

  FakeStore();

  // Takes the place of all that it holds.
  void use_file(const std::filesystem::path& file);

  // Does the oldest job, and reports it. False if nothing was waiting.
  bool acknowledge_one();
  bool acknowledge_one(Mishap mishap);
  // As in a crash: so many of the jobs that wait are done, and yet go on waiting.
  void do_unreported(std::size_t count);
  [[nodiscard]] std::size_t jobs_waiting() const { return jobs_.size(); }

  // Of the world of this name, without opening it. It throws if there is none.
  [[nodiscard]] store::StoredWorld stored(const std::string& name);

  store::SqliteDatabase database{":memory:"};
  bool is_full = false;  // Every job that would write fails.

 private:
  std::deque<store::DatabaseJob> jobs_;
};

// The same, of any database.
[[nodiscard]] std::optional<store::StoredWorld> peek_at_world(store::Database& database,
                                                              const std::string& name);

}  // namespace warren::service
