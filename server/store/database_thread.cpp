#include "store/database_thread.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace warren::store {
namespace {

// A commit costs as much as ten moves. When several jobs arrive together, leaving this long between
// commits makes the groups larger. A lone player never waits.
constexpr std::chrono::microseconds busy_commit_interval{1'000};

}  // namespace

DatabaseThread::DatabaseThread(std::unique_ptr<Database> database, CommitObserver on_commit,
                               std::chrono::milliseconds max_wait)
    : max_wait_(max_wait),
      database_(std::move(database)),
      on_commit_(std::move(on_commit)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void DatabaseThread::submit(DatabaseJob job) {
  const std::lock_guard lock(queue_mutex_);
  jobs_.push_back(std::move(job));
  submitted_.notify_one();
}

void DatabaseThread::commit_here_or_submit(std::vector<DatabaseJob> jobs) {
  if (try_commit_here(jobs)) {
    for (const DatabaseJob& job : jobs) job.done(std::nullopt);
    return;
  }
  const std::lock_guard lock(queue_mutex_);
  std::ranges::move(jobs, std::back_inserter(jobs_));
  submitted_.notify_one();
}

bool DatabaseThread::try_commit_here(std::span<const DatabaseJob> jobs) {
  // ThreadSanitizer does not follow a timed lock on the steady clock.
  const std::unique_lock turn(callers_mutex_, std::chrono::system_clock::now() + max_wait_);
  if (!turn) return false;
  const std::unique_lock lock(database_mutex_, std::try_to_lock);
  if (!lock) return false;
  const auto start = std::chrono::steady_clock::now();
  database_->set_waits_for_locks(false);
  const bool is_committed = !try_transaction(*database_, jobs);
  database_->set_waits_for_locks(true);
  if (!is_committed) return false;
  if (on_commit_) on_commit_(std::chrono::steady_clock::now() - start, jobs.size());
  // Housekeeping may wait for the disk, so an empty job has the thread do it.
  if (!database_->try_quick_maintenance())
    submit({[](Database& /*database*/) {}, [](const auto& /*error*/) {}});
  return true;
}

void DatabaseThread::run(const std::stop_token& stop) {
  for (auto group = next_group(stop); !group.empty(); group = next_group(stop)) {
    const auto start = std::chrono::steady_clock::now();
    const bool is_busy = group.size() > 1;
    std::unique_lock lock(database_mutex_);
    const auto errors = run_in_one_transaction(*database_, group);
    if (on_commit_) on_commit_(std::chrono::steady_clock::now() - start, group.size());
    lock.unlock();
    for (std::size_t i = 0; i < group.size(); ++i) group[i].done(errors[i]);
    // Destroy the jobs now, since one may hold a RequestGuard that a connection is waiting on.
    group.clear();
    lock.lock();
    database_->run_maintenance();
    lock.unlock();
    if (is_busy) std::this_thread::sleep_until(start + busy_commit_interval);
  }
}

// Waits for jobs, and takes as many from the front of the queue as may share a transaction. Returns
// none only when the thread is to stop.
std::vector<DatabaseJob> DatabaseThread::next_group(const std::stop_token& stop) {
  std::unique_lock lock(queue_mutex_);
  submitted_.wait(lock, stop, [this] { return !jobs_.empty(); });
  auto end = std::ranges::find_if(jobs_, &DatabaseJob::runs_alone);
  if (end == jobs_.end()) return std::exchange(jobs_, {});
  if (end == jobs_.begin()) ++end;
  std::vector<DatabaseJob> group(std::make_move_iterator(jobs_.begin()),
                                 std::make_move_iterator(end));
  jobs_.erase(jobs_.begin(), end);
  return group;
}

}  // namespace warren::store
