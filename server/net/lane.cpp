#include "net/lane.hpp"

#include <thread>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace warren {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::microseconds slice{100};
// However busy a lane is, its backlog gets a part of its time for every so many that others get.
constexpr int others_share = 9;

}  // namespace

void Lane::post_at_leisure(Task task) {
  const std::lock_guard lock(mutex_);
  backlog_.push_back(std::move(task));
  if (!has_backlog_.exchange(true)) asio::post(io_, [] {});  // Which wakes it.
}

asio::awaitable<void> Lane::await_leisure() {
  return asio::async_initiate<const asio::use_awaitable_t<>, void()>(
      [this](auto handler) {
        auto resume = std::make_shared<decltype(handler)>(std::move(handler));
        post_at_leisure([resume] { asio::dispatch(std::move(*resume)); });
      },
      asio::use_awaitable);
}

void Lane::run() {
  while (!io_.stopped()) {
    if (!has_backlog_) {
      io_.run_one();
      continue;
    }
    while (io_.poll_one() > 0 && Clock::now() < next_slice_by_) {
    }
    work_a_slice();
  }
}

bool Lane::catch_up() {
  io_.restart();
  const bool had_work = io_.poll() > 0 || has_backlog_;
  work_a_slice();
  return had_work;
}

void Lane::work_a_slice() {
  const Clock::time_point start = Clock::now();
  Clock::time_point end = start;
  while (end < start + slice) {
    const Task task = next_task();
    if (!task) break;
    task();
    end = Clock::now();
  }
  std::this_thread::yield();  // The store's thread may need this core for somebody's move.
  next_slice_by_ = Clock::now() + others_share * (end - start);
}

Task Lane::next_task() {
  const std::lock_guard lock(mutex_);
  has_backlog_ = !backlog_.empty();
  if (backlog_.empty()) return nullptr;
  Task task = std::move(backlog_.front());
  backlog_.pop_front();
  return task;
}

}  // namespace warren
