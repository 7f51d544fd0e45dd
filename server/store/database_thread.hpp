// The one thread that touches a server's database. Jobs that arrive while it commits are the next
// group, so the busier the server, the fewer commits a move costs.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/sql_store.hpp"

namespace warren::store {

class DatabaseThread {
 public:
  // It is told how long each group took to commit.
  using CommitObserver = std::function<void(std::chrono::duration<double>)>;

  // The jobs that are left when it is destroyed are done first.
  explicit DatabaseThread(std::unique_ptr<Database> database, CommitObserver timed = {});

  void submit(DatabaseJob job);
  // Does the jobs that are left, and any that they lead to. It takes no more after that.
  void finish() { thread_ = {}; }

 private:
  void run(const std::stop_token& stop);
  std::vector<DatabaseJob> next_group(const std::stop_token& stop);

  std::unique_ptr<Database> database_;
  CommitObserver on_commit_;
  std::mutex mutex_;
  std::condition_variable_any submitted_;
  std::vector<DatabaseJob> jobs_;
  std::jthread thread_;  // Last, so that it is joined before the rest is destroyed.
};

}  // namespace warren::store
