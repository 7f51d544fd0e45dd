#include "store/database_thread.hpp"

#include <utility>

namespace warren::store {
namespace {

// A commit costs as much as ten moves. When jobs come in crowds, waiting this long between commits
// makes their groups larger. One player alone never waits.
constexpr std::chrono::microseconds busy_commit_interval{1'000};

}  // namespace

DatabaseThread::DatabaseThread(std::unique_ptr<Database> database, CommitObserver timed)
    : database_(std::move(database)),
      on_commit_(std::move(timed)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void DatabaseThread::submit(DatabaseJob job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  submitted_.notify_one();
}

void DatabaseThread::run(const std::stop_token& stop) {
  for (auto group = next_group(stop); !group.empty(); group = next_group(stop)) {
    const auto start = std::chrono::steady_clock::now();
    const bool is_busy = group.size() > 1;
    const auto troubles = run_in_one_transaction(*database_, group);
    if (on_commit_) on_commit_(std::chrono::steady_clock::now() - start);
    for (std::size_t i = 0; i < group.size(); ++i) group[i].done(troubles[i]);
    group.clear();  // Now, since a job may hold a receipt that somebody is waiting for.
    database_->run_maintenance();
    if (is_busy) std::this_thread::sleep_until(start + busy_commit_interval);
  }
}

// Empty only when it is time to stop.
std::vector<DatabaseJob> DatabaseThread::next_group(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  submitted_.wait(lock, stop, [this] { return !jobs_.empty(); });
  return std::exchange(jobs_, {});
}

}  // namespace warren::store
