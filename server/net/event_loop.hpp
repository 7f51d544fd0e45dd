// The event loop of one thread. Each connection and each world stays on one loop, which therefore
// acts as its strand, so a command and its reply need not wake another thread.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>

#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"

namespace warren::net {

class EventLoop {
 public:
  [[nodiscard]] boost::asio::io_context& io() { return io_; }

  // Runs until the io_context is stopped, or has nothing to wait for.
  void run();
  // For use after run() has returned: runs some of the ready work. Returns false if there was none.
  bool poll();

  // Queues work that comes in bursts, and that no player's move should wait behind: new
  // connections, disconnections, timers, the opening of worlds and writes to watchers. This backlog
  // runs in order, a slice at a time, when other work is idle or has had its share of time.
  void post_low_priority(service::Task task);
  // Suspends the calling coroutine, which must be on this loop, and resumes it from the backlog.
  boost::asio::awaitable<void> yield_to_high_priority();

 private:
  using Clock = std::chrono::steady_clock;

  // Returns how long the slice took.
  Clock::duration run_backlog_slice();
  // Takes the next task from the backlog. Returns null if the backlog is empty.
  service::Task next_task();

  boost::asio::io_context io_{1};
  std::mutex mutex_;
  std::deque<service::Task> backlog_;
  std::atomic<bool> has_backlog_ = false;
};

// Passes a RequestGuard to `start`, and resumes the calling coroutine once the last copy of the
// guard has been destroyed, on whichever thread that happens.
boost::asio::awaitable<void> until_handled(std::function<void(const service::RequestGuard&)> start);

}  // namespace warren::net
