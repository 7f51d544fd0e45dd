// Tasks that each wait for the same time, and so fall due in the order in which they came. It sets
// no timer, which would cost system calls: its owner asks when the next task is due.
#pragma once

#include <chrono>
#include <deque>
#include <utility>

#include "service/base/runtime.hpp"

namespace warren::net {

class DelayQueue {
 public:
  using Clock = std::chrono::steady_clock;

  explicit DelayQueue(Clock::duration delay) : delay_(delay) {}

  void add(service::Task task, Clock::time_point now) {
    tasks_.push_back({now + delay_, std::move(task)});
  }

  // Returns the end of time if no task waits.
  [[nodiscard]] Clock::time_point next_due() const {
    return tasks_.empty() ? Clock::time_point::max() : tasks_.front().due;
  }

  void run_due(Clock::time_point now) {
    while (!tasks_.empty() && tasks_.front().due <= now) {
      const service::Task task = std::move(tasks_.front().task);
      tasks_.pop_front();
      task();
    }
  }

 private:
  struct DelayedTask {
    Clock::time_point due;
    service::Task task;
  };

  Clock::duration delay_;
  std::deque<DelayedTask> tasks_;
};

}  // namespace warren::net
