#include "net/lane.hpp"

#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace warren {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::microseconds shortest_slice{100};
// However busy a lane is, its backlog gets a part of its time for every so many that others get.
constexpr int others_share = 4;

}  // namespace

void Lane::post_at_leisure(Task task) {
  const std::lock_guard lock(mutex_);
  backlog_.push_back(std::move(task));
  if (!std::exchange(is_working_, true)) post_slice();
}

asio::awaitable<void> Lane::await_leisure() {
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [this](auto handler) {
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        post_at_leisure([resume] { asio::dispatch(std::move(*resume)); });
      },
      asio::use_awaitable);
}

void Lane::post_slice() {
  asio::post(io_, [this, now = Clock::now()] { work_a_slice(now); });
}

void Lane::work_a_slice(Clock::time_point waiting_since) {
  const Clock::time_point start = Clock::now();
  const auto end =
      start + std::max<Clock::duration>(shortest_slice, (start - waiting_since) / others_share);
  while (const Task task = next_task()) {
    task();
    if (Clock::now() >= end) return post_slice();
  }
}

Task Lane::next_task() {
  const std::lock_guard lock(mutex_);
  is_working_ = !backlog_.empty();
  if (backlog_.empty()) return nullptr;
  Task task = std::move(backlog_.front());
  backlog_.pop_front();
  return task;
}

}  // namespace warren
