// One thread's loop. Each connection and each world keeps to one lane, which is thus its strand, so
// the way from a player to their world and back need wake no other thread.
#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>

#include "host/ports.hpp"

namespace warren {

class Lane {
 public:
  [[nodiscard]] boost::asio::io_context& io() { return io_; }

  // For work that comes in crowds, and that no player's move should wait behind: handshakes,
  // hang-ups, timers, the opening of worlds and writes to watchers. It is done in order, a slice at
  // a time, between other work.
  void post_at_leisure(Task task);
  // From a coroutine on this lane.
  boost::asio::awaitable<void> await_leisure();

 private:
  using Clock = std::chrono::steady_clock;

  void work_a_slice(Clock::time_point waiting_since);
  void post_slice();
  // Null if there is none.
  Task next_task();

  boost::asio::io_context io_;
  std::mutex mutex_;
  std::deque<Task> backlog_;
  bool is_working_ = false;
};

}  // namespace warren
