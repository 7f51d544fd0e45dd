// The event loop of one thread. Each world stays on one loop, which therefore acts as its strand.
// Its players' connections move there, so a command and its reply need not wake another thread.
//
// The loop works in batches of three stages. It reads all input that is ready, runs the tasks that
// this has posted, such as moves, and then those that they have deferred, such as one commit and
// the replies. The code of one stage fits the processor's caches, and that of all three does not.
// So a move costs far less in a batch than by itself, and while many clients are sending, the loop
// starts a batch only every few milliseconds.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>
#include <vector>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>

#include "net/batch_pacer.hpp"
#include "net/delay_queue.hpp"
#include "net/lag_monitor.hpp"
#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"

namespace warren::net {

class EventLoop {
 public:
  using Clock = std::chrono::steady_clock;

  // It is less than the time between the repeats of a held key, so that the steps of one friend
  // still show one by one.
  static constexpr std::chrono::milliseconds coalescing_delay{25};

  [[nodiscard]] boost::asio::io_context& io() { return io_; }

  // Runs until the io_context is stopped, or has nothing to wait for.
  void run();
  // For use after run() has returned: runs some of the ready work. Returns false if there was none.
  bool poll();

  // The loop whose run() is running on the calling thread, or null.
  [[nodiscard]] static EventLoop* current();
  [[nodiscard]] bool is_current() const { return current() == this; }
  [[nodiscard]] bool is_in_last_stage() const { return is_current() && is_running_deferred_; }
  // Has the loop run the task in the second stage of a batch. Any thread may call this, and the
  // tasks of each thread keep their order.
  void post(service::Task task);
  // Has the calling thread's loop run the task at the end of its batch. Returns false if that
  // thread is running no loop.
  static bool try_defer(service::Task task);
  // Call this on the loop's thread. Has it run the task after `coalescing_delay`.
  void post_delayed(service::Task task) { delayed_.add(std::move(task), Clock::now()); }

  // Call this on the loop's thread as a client's request is read. It decides the pace of batches.
  void note_request(std::uint64_t connection) { pacer_.note_request(connection); }
  // Call this on the loop's thread. True while so many clients are sending that batches are paced.
  [[nodiscard]] bool is_busy() const { return pacer_.is_pacing(); }
  // True if input has lately had to wait long for this loop. It may be called from any thread.
  [[nodiscard]] bool is_overloaded() const { return lag_.is_overloaded(); }

  // Queues work that comes in bursts, and that no player's move should wait behind: new
  // connections, disconnections, timers, the opening of worlds and writes to watchers. This backlog
  // runs in order, a slice at a time, when other work is idle or has had its share of time.
  void post_low_priority(service::Task task);
  // Suspends the calling coroutine, and resumes it from the backlog of the loop that it is on.
  static boost::asio::awaitable<void> yield_to_high_priority();

 private:
  // Waits for work, unless some is posted, but no later than the deadline or the next delayed task.
  void wait_until(Clock::time_point deadline);
  // These three return true if they ran out of work before their time was up.
  bool run_batch();
  bool read_input();
  bool run_posted_tasks();
  void run_deferred_tasks();
  // Returns how long the slice took.
  Clock::duration run_backlog_slice(Clock::duration length);
  // Takes the next task from the backlog. Returns null if the backlog is empty.
  service::Task next_task();

  boost::asio::io_context io_{1};
  std::mutex mutex_;
  std::deque<service::Task> backlog_;
  std::atomic<bool> has_backlog_ = false;
  std::deque<service::Task> posted_;
  std::size_t tasks_due_ = 0;  // How many of `posted_` must run before more input is read.
  std::vector<service::Task> deferred_;
  bool is_running_deferred_ = false;
  DelayQueue delayed_{coalescing_delay};
  BatchPacer pacer_;
  LagMonitor lag_{io_};
};

// Passes a RequestGuard to `start`, and resumes the calling coroutine once the last copy of the
// guard has been destroyed, on whichever thread that happens. It then throws what `start` threw.
boost::asio::awaitable<void> until_handled(std::function<void(const service::RequestGuard&)> start);

}  // namespace warren::net
