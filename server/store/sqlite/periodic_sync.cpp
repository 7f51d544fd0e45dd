#include "store/sqlite/periodic_sync.hpp"

#include <utility>

namespace warren::store {

PeriodicSync::PeriodicSync(std::chrono::milliseconds interval, std::function<bool()> sync)
    : interval_(interval),
      sync_(std::move(sync)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void PeriodicSync::mark_dirty() {
  const std::lock_guard lock(mutex_);
  if (!std::exchange(is_dirty_, true)) written_.notify_one();
}

void PeriodicSync::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (written_.wait(lock, stop, [this] { return is_dirty_; })) {
    written_.wait_for(lock, stop, interval_, [] { return false; });
    is_dirty_ = false;
    lock.unlock();
    const bool is_synced = sync_();
    lock.lock();
    if (!is_synced && !stop.stop_requested()) is_dirty_ = true;
  }
}

}  // namespace warren::store
