// The order in which an EventLoop does its work.
#include <thread>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <gtest/gtest.h>

#include "net/asio_runtime.hpp"

namespace warren::net {
namespace {

using namespace std::chrono_literals;

// Runs three low-priority tasks. The first is long, and posts a task of normal priority.
struct BusyEventLoop : testing::Test {
  void work(char task) {
    if (task == 'a') boost::asio::post(loop.io(), [this] { done += '!'; });
    std::this_thread::sleep_for(task == 'a' ? 200ms : 0ms);  // 200 ms outlasts any time slice.
    done += task;
    if (task == 'c') loop.io().stop();
  }

  boost::asio::awaitable<void> work_at_low_priority(char task) {
    co_await loop.yield_to_high_priority();
    work(task);
  }

  std::string order_of_work() {
    const auto work_guard = boost::asio::make_work_guard(loop.io());
    loop.io().poll();
    loop.run();
    return done;
  }

  EventLoop loop;
  std::string done;
};

TEST_F(BusyEventLoop, KeepsTheOrderOfTasksAndLetsLaterWorkPast) {
  for (const char task : {'a', 'b', 'c'}) loop.post_low_priority([this, task] { work(task); });
  EXPECT_EQ(order_of_work(), "a!bc");
}

TEST_F(BusyEventLoop, KeepsTheOrderOfCoroutinesAndLetsLaterWorkPast) {
  for (const char task : {'a', 'b', 'c'})
    boost::asio::co_spawn(loop.io(), work_at_low_priority(task), boost::asio::detached);
  EXPECT_EQ(order_of_work(), "a!bc");
}

TEST(EventLoop, LowPriorityWorkIsDoneThoughOtherWorkNeverEnds) {
  EventLoop loop;
  const service::Task go_round = [&] { boost::asio::post(loop.io(), go_round); };
  go_round();
  bool is_done = false;
  loop.post_low_priority([&] {
    is_done = true;
    loop.io().stop();
  });
  loop.run();
  EXPECT_TRUE(is_done);
}

TEST(EventLoop, DeferredTasksRunInOrderAfterTheWorkThatWasReady) {
  EventLoop loop;
  std::string done;
  EXPECT_FALSE(EventLoop::try_defer([&] { done += "outside"; }));
  boost::asio::post(loop.io(), [&] {
    EventLoop::try_defer([&] {
      EventLoop::try_defer([&] { done += 'd'; });
      done += 'c';
    });
    done += 'a';
  });
  boost::asio::post(loop.io(), [&] { done += 'b'; });
  loop.run();
  EXPECT_EQ(done, "abcd");
}

TEST(EventLoop, OneWhoseQueueStaysLongBecomesOverloaded) {
  EventLoop loop;
  const service::Task go_round = [&] {
    std::this_thread::sleep_for(1ms);
    loop.is_overloaded() ? loop.io().stop() : boost::asio::post(loop.io(), go_round);
  };
  for (int client = 0; client < 100; ++client) boost::asio::post(loop.io(), go_round);
  EXPECT_FALSE(loop.is_overloaded());
  loop.run();
  EXPECT_TRUE(loop.is_overloaded());
}

TEST(EventLoop, ATimerDoesNotKeepAReleasedRuntimeRunning) {
  AsioRuntime runtime(2);
  const std::shared_ptr<service::Strand> strand = runtime.make_strand();
  bool has_rung = false;
  strand->set_timer(runtime.now() + 1h, [&] { has_rung = true; });
  runtime.release();
  runtime.run();
  EXPECT_FALSE(has_rung);
}

TEST(EventLoop, ATimerThatIsReplacedAfterItHasExpiredDoesNothing) {
  AsioRuntime runtime(1);
  const std::shared_ptr<service::Strand> strand = runtime.make_strand();
  std::string done;
  strand->set_timer(runtime.now(), [&] { done += "old"; });
  runtime.loop(0).io().run_one();
  strand->set_timer(runtime.now(), [&] {
    done += "new";
    runtime.release();
  });
  runtime.run();
  EXPECT_EQ(done, "new");
}

}  // namespace
}  // namespace warren::net
