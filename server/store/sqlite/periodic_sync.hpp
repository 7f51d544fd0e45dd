// Runs a sync to disk shortly after each write, on a thread of its own. This bounds what a power
// cut can lose, without making any commit wait for the disk.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace warren::store {

class PeriodicSync {
 public:
  // `sync` is called at most once per interval, and only if mark_dirty has been called since the
  // last sync began. If `sync` returns false, it is called again after another interval.
  PeriodicSync(std::chrono::milliseconds interval, std::function<bool()> sync);

  void mark_dirty();

 private:
  void run(const std::stop_token& stop);

  std::chrono::milliseconds interval_;
  std::function<bool()> sync_;
  std::mutex mutex_;
  std::condition_variable_any written_;
  bool is_dirty_ = false;
  std::jthread thread_;  // Declared last, so that it is joined before the rest is destroyed.
};

}  // namespace warren::store
