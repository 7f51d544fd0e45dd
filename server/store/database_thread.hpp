// The thread that uses a server's database. Jobs that arrive during a commit are run together in
// the next transaction, so the busier the server, the fewer commits a move costs.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/sql_store.hpp"

namespace warren::store {

class DatabaseThread {
 public:
  // Called with the time that each group of jobs took to run and commit, and their number. No two
  // calls overlap.
  using CommitObserver = std::function<void(std::chrono::duration<double>, std::size_t)>;

  // Destroying the object first runs any jobs that are still queued. One caller of
  // commit_here_or_submit() waits for another's commit for `max_wait` at most, since a commit now
  // and then waits for the disk.
  explicit DatabaseThread(std::unique_ptr<Database> database, CommitObserver on_commit = {},
                          std::chrono::milliseconds max_wait = std::chrono::milliseconds(1));

  void submit(DatabaseJob job);
  // Waking a thread costs more than a quick commit. So if the database is free, this commits the
  // jobs on the calling thread, and calls them back before it returns. Otherwise, or if anything
  // goes wrong, it submits them. None of the jobs may be one that runs alone.
  void commit_here_or_submit(std::vector<DatabaseJob> jobs);
  [[nodiscard]] bool commits_quickly() const { return commits_quickly_; }
  // Runs the queued jobs, and any that they submit, and stops the thread. Later jobs never run.
  void finish() { thread_ = {}; }

 private:
  void run(const std::stop_token& stop);
  std::vector<DatabaseJob> next_group(const std::stop_token& stop);
  [[nodiscard]] bool try_commit_here(std::span<const DatabaseJob> jobs);

  std::timed_mutex callers_mutex_;  // Held by a caller who commits for itself.
  std::chrono::milliseconds max_wait_;
  std::mutex database_mutex_;  // Held by whichever thread is using the database.
  std::unique_ptr<Database> database_;
  bool commits_quickly_ = database_->commits_quickly();
  CommitObserver on_commit_;
  std::mutex queue_mutex_;
  std::condition_variable_any submitted_;
  std::vector<DatabaseJob> jobs_;
  std::jthread thread_;  // Declared last, so that it is joined before the rest is destroyed.
};

}  // namespace warren::store
