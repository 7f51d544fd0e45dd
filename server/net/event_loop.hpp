// One thread's loop. Each connection and each world keeps to one lane, which is thus its strand, so
// the way from a player to their world and back need wake no other thread.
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

  // Until its loop is stopped, or has nothing to wait for.
  void run();
  // After that, does some of what is ready. False if nothing was.
  bool poll();

  // For work that comes in crowds, and that no player's move should wait behind: arrivals,
  // hang-ups, timers, the opening of worlds and writes to watchers. It is done in order, a slice at
  // a time, when no other work is ready.
  void post_low_priority(service::Task task);
  // From a coroutine on this lane.
  boost::asio::awaitable<void> yield_to_high_priority();

 private:
  using Clock = std::chrono::steady_clock;

  // How long that took.
  Clock::duration run_backlog_slice();
  // Null if there is none.
  service::Task next_task();

  boost::asio::io_context io_{1};
  std::mutex mutex_;
  std::deque<service::Task> backlog_;
  std::atomic<bool> has_backlog_ = false;
};

// Hands a receipt to `start`, and resumes when that has been released, on whichever thread.
boost::asio::awaitable<void> until_handled(std::function<void(const service::RequestGuard&)> start);

}  // namespace warren::net
