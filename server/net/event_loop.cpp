#include "net/event_loop.hpp"

#include <thread>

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
constexpr std::chrono::milliseconds batch_interval{2};
// The loop keeps to that interval only while it gathers this many requests or more.
constexpr int least_worthwhile_batch = 3;
constexpr std::chrono::milliseconds counting_time{20};

constexpr std::chrono::milliseconds long_wait_for_store{250};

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
  Clock::time_point next_slice_by;
  Clock::time_point rest_until;
  Clock::duration since_rest{};
  while (!io_.stopped()) {
    if (!has_backlog_) {
      io_.run_one();
    } else if (Clock::now() < rest_until) {
      io_.run_one_until(rest_until);
    }
    const Clock::time_point start = Clock::now();
    const bool has_caught_up = run_batch(start + max_batch_time);
    const Clock::time_point now = Clock::now();
    sample(processor_load_, !has_caught_up, now);
    if (has_backlog_ && (has_caught_up ? now >= rest_until : now >= next_slice_by)) {
      const Clock::duration worked = run_backlog_slice();
      run_deferred_tasks();
      next_slice_by = Clock::now() + high_priority_share * worked;
      since_rest += worked;
      if (since_rest >= max_backlog_run)
        rest_until = Clock::now() + std::exchange(since_rest, {}) / 2;
    }
    if (has_many_senders(now) && has_caught_up && (!has_backlog_ || now < rest_until))
      std::this_thread::sleep_until(start + batch_interval);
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

void EventLoop::count_request(std::uint64_t connection) {
  if (std::exchange(last_sender_, connection) != connection) ++requests_;
}

bool EventLoop::has_many_senders(Clock::time_point now) {
  if (const Clock::duration counted = now - counting_since_; counted >= counting_time) {
    had_many_senders_ = requests_ >= least_worthwhile_batch * (counted / batch_interval);
    requests_ = 0;
    counting_since_ = now;
  }
  return had_many_senders_;
}

void EventLoop::count_answer(Clock::duration wait, Clock::time_point now) {
  sample(store_load_, wait > long_wait_for_store, now);
}

void EventLoop::sample(OverloadDetector& detector, bool is_behind, Clock::time_point now) {
  if (detector.add_sample(is_behind, now)) overloaded_until_ = now + OverloadDetector::patience;
}

bool EventLoop::is_overloaded() const {
  // The clock is not read on a server that has never been overloaded.
  const Clock::time_point until = overloaded_until_;
  return until != Clock::time_point() && Clock::now() < until;
}

bool EventLoop::poll() {
  io_.restart();
  const bool had_work = io_.poll() > 0 || has_backlog_;
  run_backlog_slice();
  return had_work;
}

EventLoop::Clock::duration EventLoop::run_backlog_slice() {
  const Clock::time_point start = Clock::now();
  while (const service::Task task = next_task()) {
    task();
    if (Clock::now() >= start + slice_length) break;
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
