#include "net/event_loop.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <boost/asio/associated_executor.hpp>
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

// The first move of a batch waits for the last, so the stages are cut off after this long.
constexpr std::chrono::microseconds max_input_time{500};
constexpr std::chrono::milliseconds max_task_time{2};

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

// Resumes a suspended coroutine when it is destroyed, on whichever thread that happens.
template <class Handler>
class Resumer {
 public:
  explicit Resumer(Handler handler) : handler_(std::make_shared<Handler>(std::move(handler))) {}
  Resumer(const Resumer&) = delete;
  Resumer& operator=(const Resumer&) = delete;

  // It resumes straight after its reply if it can, while its socket is still in the caches.
  // NOLINTNEXTLINE(bugprone-exception-escape): posting throws only if memory runs out.
  ~Resumer() {
    const auto resume = [handler = handler_, error = error_] { (*handler)(error); };
    if (loop_ == nullptr || !loop_->is_in_last_stage() || !EventLoop::try_defer(resume))
      asio::post(asio::get_associated_executor(*handler_), resume);
  }

  void set_error(std::exception_ptr error) { error_ = std::move(error); }

 private:
  EventLoop* loop_ = EventLoop::current();
  std::shared_ptr<Handler> handler_;
  std::exception_ptr error_;
};

}  // namespace

// A task from another thread joins the same queue, so that it cannot overtake an earlier one.
void EventLoop::post(service::Task task) {
  if (is_current()) return posted_.push_back(std::move(task));
  asio::post(io_, [this, task = std::move(task)]() mutable {
    is_current() ? posted_.push_back(std::move(task)) : task();
  });
}

void EventLoop::post_low_priority(service::Task task) {
  const std::lock_guard lock(mutex_);
  backlog_.push_back(std::move(task));
  if (!has_backlog_.exchange(true)) asio::post(io_, [] {});  // Wakes the loop.
}

asio::awaitable<void> EventLoop::yield_to_high_priority() {
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [](auto handler) {
        if (current() == nullptr) return void(asio::post(std::move(handler)));
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        // Call the handler directly: dispatching would only post it, outside the timed slice.
        current()->post_low_priority([resume] { (*resume)(); });
      },
      asio::use_awaitable);
}

void EventLoop::run() {
  current_loop() = this;
  BacklogSchedule schedule;
  while (!io_.stopped()) {
    if (!has_backlog_) {
      wait_until(Clock::time_point::max());
    } else if (schedule.is_resting(Clock::now())) {
      wait_until(schedule.end_of_rest());
    }
    const Clock::time_point start = Clock::now();
    const bool has_caught_up = run_batch();
    const Clock::time_point now = Clock::now();
    lag_.sample(has_caught_up, now);

    if (has_backlog_ && schedule.allows_slice(has_caught_up, now)) {
      const Clock::duration share = (now - start) / high_priority_share;
      schedule.note_slice(run_backlog_slice(std::max<Clock::duration>(slice_length, share)));
      run_deferred_tasks();
    }
    const bool is_idle = has_caught_up && (!has_backlog_ || schedule.is_resting(now));
    if (const Clock::time_point next = start + pacer_.interval(now); is_idle && next > now)
      std::this_thread::sleep_until(next);
  }
  current_loop() = nullptr;
  for (const service::Task& task : std::exchange(posted_, {})) task();
  tasks_due_ = 0;
  delayed_.run_due(Clock::time_point::max());
}

void EventLoop::wait_until(Clock::time_point deadline) {
  if (!posted_.empty()) return;
  deadline = std::min(deadline, delayed_.next_due());
  deadline == Clock::time_point::max() ? io_.run_one() : io_.run_one_until(deadline);
}

// If the last batch left tasks over, this one reads no input. So it is in the wait for input that
// overload shows.
bool EventLoop::run_batch() {
  bool has_read_all = false;
  if (tasks_due_ == 0) {
    has_read_all = read_input();
    tasks_due_ = posted_.size();
  }
  const bool has_run_all = run_posted_tasks();
  run_deferred_tasks();
  delayed_.run_due(Clock::now());
  return has_read_all && has_run_all;
}

bool EventLoop::read_input() {
  const Clock::time_point deadline = Clock::now() + max_input_time;
  while (io_.poll_one() > 0) {
    if (Clock::now() >= deadline) return false;
  }
  return true;
}

bool EventLoop::run_posted_tasks() {
  const Clock::time_point deadline = Clock::now() + max_task_time;
  for (; tasks_due_ > 0 && Clock::now() < deadline; --tasks_due_) {
    const service::Task task = std::move(posted_.front());
    posted_.pop_front();
    task();
  }
  return tasks_due_ == 0;
}

// A task may defer others, which moves the list.
void EventLoop::run_deferred_tasks() {
  is_running_deferred_ = true;
  std::size_t done = 0;
  while (done < deferred_.size()) std::exchange(deferred_[done++], nullptr)();
  deferred_.clear();
  is_running_deferred_ = false;
}

EventLoop* EventLoop::current() { return current_loop(); }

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
  return asio::async_initiate<const asio::use_awaitable_t<>, void(std::exception_ptr)>(
      [start = std::move(start)](auto handler) {
        const auto guard = std::make_shared<Resumer<decltype(handler)>>(std::move(handler));
        try {
          start(guard);
        } catch (...) {
          guard->set_error(std::current_exception());
        }
      },
      asio::use_awaitable);
}

}  // namespace warren::net
