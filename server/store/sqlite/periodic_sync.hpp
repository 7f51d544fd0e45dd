// Bounds what a power cut can lose, on a thread of its own so that no commit waits for the disk.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace warren::store {

class PeriodicSync {
 public:
  // `sync` is called at most once an interval, and only when something has been written since the
  // last call began. If it returns false it is tried again.
  PeriodicSync(std::chrono::milliseconds interval, std::function<bool()> sync);

  void note_write();

 private:
  void run(const std::stop_token& stop);

  std::chrono::milliseconds interval_;
  std::function<bool()> sync_;
  std::mutex mutex_;
  std::condition_variable_any written_;
  bool is_dirty_ = false;
  std::jthread thread_;  // Last, so that it is joined before the rest is destroyed.
};

}  // namespace warren::store
