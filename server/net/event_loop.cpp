#include "net/event_loop.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "transport/channel.hpp"

namespace warren::net {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::microseconds slice{100};
// However busy a lane is, its backlog gets a part of its time for every so many that others get.
constexpr int others_share = 9;
// After so much the backlog rests, since the store's thread may need this core for somebody's move.
constexpr std::chrono::milliseconds longest_stint{2};

}  // namespace

void EventLoop::post_low_priority(service::Task task) {
  const std::lock_guard lock(mutex_);
  backlog_.push_back(std::move(task));
  if (!has_backlog_.exchange(true)) asio::post(io_, [] {});  // Which wakes it.
}

asio::awaitable<void> EventLoop::yield_to_high_priority() {
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [this](auto handler) {
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        // Dispatching it would only post it, and its work would escape the slice.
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
    next_slice_by = Clock::now() + others_share * worked;
    since_rest += worked;
    if (since_rest >= longest_stint) io_.run_for(std::exchange(since_rest, {}) / 2);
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
    if (Clock::now() >= start + slice) break;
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
