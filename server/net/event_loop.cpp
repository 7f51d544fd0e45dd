#include "net/event_loop.hpp"

#include <algorithm>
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

constexpr std::chrono::milliseconds long_wait{50};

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
    sample_load(has_caught_up, now);

    if (has_backlog_ && schedule.allows_slice(has_caught_up, now)) {
      const Clock::duration share = (now - start) / high_priority_share;
      schedule.note_slice(run_backlog_slice(std::max<Clock::duration>(slice_length, share)));
      run_deferred_tasks();
    }
    const bool is_idle = has_caught_up && (!has_backlog_ || schedule.is_resting(now));
    if (has_many_senders(now) && is_idle) std::this_thread::sleep_until(start + batch_interval);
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

void EventLoop::note_request(std::uint64_t connection) {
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

// A loop that never catches up may only be playing long journeys, for which nobody else waits.
void EventLoop::sample_load(bool has_caught_up, Clock::time_point now) {
  if (has_caught_up) {
    last_probe_wait_ = {};
  } else if (!probe_started_) {
    probe_started_ = now;
    probe_.expires_at(now);
    probe_.async_wait([this, now](const boost::system::error_code& /*cancelled*/) {
      last_probe_wait_ = Clock::now() - now;
      probe_started_.reset();
    });
  }
  load_.add_sample(std::max(last_probe_wait_, now - probe_started_.value_or(now)) > long_wait, now);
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
