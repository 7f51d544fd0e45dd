#include "net/event_loop.hpp"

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
  Clock::time_point next_slice_by;
  Clock::duration since_rest{};
  while (!io_.stopped()) {
    if (!has_backlog_) {
      io_.run_one();
      continue;
    }
    while (io_.poll_one() > 0 && Clock::now() < next_slice_by) {
    }
    const Clock::duration worked = run_backlog_slice();
    next_slice_by = Clock::now() + high_priority_share * worked;
    since_rest += worked;
    if (since_rest >= max_backlog_run) io_.run_for(std::exchange(since_rest, {}) / 2);
  }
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
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [start = std::move(start)](auto handler) {
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        start(service::make_request_guard([resume] { asio::post(std::move(*resume)); }));
      },
      asio::use_awaitable);
}

}  // namespace warren::net
