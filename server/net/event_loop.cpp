#include "net/event_loop.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "transport/channel.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::microseconds slice_length{100};
// However busy the loop is, other work gets at most this many times as long as the backlog.
constexpr int high_priority_share = 9;
// After running for this long the backlog pauses, since the database thread may need this core for
// somebody's move.
constexpr std::chrono::milliseconds max_backlog_run{2};

// The first move of a batch waits for the last, so a batch is cut off after this long.
constexpr std::chrono::milliseconds max_batch_time{1};

// Decides when the backlog may have a slice of time.
class BacklogSchedule {
 public:
  using Clock = EventLoop::Clock;

  [[nodiscard]] Clock::time_point end_of_rest() const { return end_of_rest_; }
  [[nodiscard]] bool is_resting(Clock::time_point now) const { return now < end_of_rest_; }
  [[nodiscard]] bool allows_slice(bool has_caught_up, Clock::time_point now) const {
    return has_caught_up ? !is_resting(now) : now >= end_of_others_share_;
  }

  void note_slice(Clock::duration worked) {
    const Clock::time_point now = Clock::now();
    end_of_others_share_ = now + high_priority_share * worked;
    since_rest_ += worked;
    if (since_rest_ >= max_backlog_run) end_of_rest_ = now + std::exchange(since_rest_, {}) / 2;
  }

 private:
  Clock::time_point end_of_others_share_;
  Clock::time_point end_of_rest_;
  Clock::duration since_rest_{};
};

EventLoop*& current_loop() {
  thread_local EventLoop* loop = nullptr;
  return loop;
}

}  // namespace

void EventLoop::post_low_priority(service::Task task) {
  const std::lock_guard lock(mutex_);
  backlog_.push_back(std::move(task));
  if (!has_backlog_.exchange(true)) asio::post(io_, [] {});  // Wakes the loop.
}

asio::awaitable<void> EventLoop::yield_to_high_priority() {
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [this](auto handler) {
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        // Call the handler directly: dispatching would only post it, outside the timed slice.
        post_low_priority([resume] { (*resume)(); });
      },
      asio::use_awaitable);
}

void EventLoop::run() {
  current_loop() = this;
  BacklogSchedule schedule;
  while (!io_.stopped()) {
    if (!has_backlog_) {
      io_.run_one();
    } else if (schedule.is_resting(Clock::now())) {
      io_.run_one_until(schedule.end_of_rest());
    }
    const Clock::time_point start = Clock::now();
    const bool has_caught_up = run_batch(start + max_batch_time);
    const Clock::time_point now = Clock::now();
    lag_.sample(has_caught_up, now);

    if (has_backlog_ && schedule.allows_slice(has_caught_up, now)) {
      const Clock::duration share = (now - start) / high_priority_share;
      schedule.note_slice(run_backlog_slice(std::max<Clock::duration>(slice_length, share)));
      run_deferred_tasks();
    }
    const bool is_idle = has_caught_up && (!has_backlog_ || schedule.is_resting(now));
    if (pacer_.is_worth_waiting(now) && is_idle)
      std::this_thread::sleep_until(start + BatchPacer::interval);
  }
  current_loop() = nullptr;
}

bool EventLoop::run_batch(Clock::time_point deadline) {
  bool had_work = true;
  while ((had_work = io_.poll_one() > 0) && Clock::now() < deadline) {
  }
  run_deferred_tasks();
  return !had_work;
}

// A task may defer others, which moves the list.
void EventLoop::run_deferred_tasks() {
  std::size_t done = 0;
  while (done < deferred_.size()) std::exchange(deferred_[done++], nullptr)();
  deferred_.clear();
}

bool EventLoop::is_current() const { return current_loop() == this; }

bool EventLoop::try_defer(service::Task task) {
  EventLoop* const loop = current_loop();
  if (loop != nullptr) loop->deferred_.push_back(std::move(task));
  return loop != nullptr;
}

bool EventLoop::poll() {
  io_.restart();
  const bool had_work = io_.poll() > 0 || has_backlog_;
  run_backlog_slice(slice_length);
  return had_work;
}

EventLoop::Clock::duration EventLoop::run_backlog_slice(Clock::duration length) {
  const Clock::time_point start = Clock::now();
  while (const service::Task task = next_task()) {
    task();
    if (Clock::now() >= start + length) break;
  }
  return Clock::now() - start;
}

service::Task EventLoop::next_task() {
  const std::lock_guard lock(mutex_);
  has_backlog_ = !backlog_.empty();
  if (backlog_.empty()) return nullptr;
  service::Task task = std::move(backlog_.front());
  backlog_.pop_front();
  return task;
}

asio::awaitable<void> until_handled(std::function<void(const service::RequestGuard&)> start) {
  // The guard's end and the coroutine's suspension may come in either order, on different threads.
  struct Rendezvous {
    void arrive() {
      if (has_one_arrived.exchange(true)) resume();
    }

    std::atomic<bool> has_one_arrived = false;
    service::Task resume;
  };
  const auto rendezvous = std::make_shared<Rendezvous>();
  start(service::make_request_guard([rendezvous] { rendezvous->arrive(); }));
  if (rendezvous->has_one_arrived) co_return;
  co_await asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [meeting = rendezvous.get()](auto handler) {
        auto suspended = std::make_shared<decltype(handler)>(std::move(handler));
        meeting->resume = [suspended] { asio::post(std::move(*suspended)); };
        meeting->arrive();
      },
      asio::use_awaitable);
}

}  // namespace warren::net
