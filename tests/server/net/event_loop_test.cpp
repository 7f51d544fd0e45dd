// The order of work on a thread.
#include <thread>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <gtest/gtest.h>

#include "net/asio_runtime.hpp"

namespace warren::net {
namespace {

using namespace std::chrono_literals;

// Three tasks of a crowd, the first of which is long and gives rise to other work.
struct CrowdedLane : testing::Test {
  void work(char task) {
    if (task == 'a') boost::asio::post(loop.io(), [this] { done += '!'; });
    std::this_thread::sleep_for(task == 'a' ? 200ms : 0ms);  // Longer than any slice.
    done += task;
    if (task == 'c') loop.io().stop();
  }

  boost::asio::awaitable<void> work_at_leisure(char task) {
    co_await loop.yield_to_high_priority();
    work(task);
  }

  std::string order_of_work() {
    const auto hold = boost::asio::make_work_guard(loop.io());
    loop.io().poll();
    loop.run();
    return done;
  }

  EventLoop loop;
  std::string done;
};

TEST_F(CrowdedLane, KeepsTheOrderOfTasksAndLetsLaterWorkPast) {
  for (const char task : {'a', 'b', 'c'}) loop.post_low_priority([this, task] { work(task); });
  EXPECT_EQ(order_of_work(), "a!bc");
}

TEST_F(CrowdedLane, DoesTheSameForCoroutines) {
  for (const char task : {'a', 'b', 'c'})
    boost::asio::co_spawn(loop.io(), work_at_leisure(task), boost::asio::detached);
  EXPECT_EQ(order_of_work(), "a!bc");
}

TEST(Lanes, ACrowdsWorkIsDoneThoughOtherWorkNeverEnds) {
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

TEST(Lanes, ATimerDoesNotKeepAReleasedMachineRunning) {
  AsioRuntime machine(2);
  const std::shared_ptr<service::Strand> strand = machine.make_strand();
  bool has_rung = false;
  strand->set_timer(machine.now() + 1h, [&] { has_rung = true; });
  machine.release();
  machine.run();
  EXPECT_FALSE(has_rung);
}

TEST(Lanes, ATimerThatIsReplacedAfterItHasRungDoesNothing) {
  AsioRuntime machine(1);
  const std::shared_ptr<service::Strand> strand = machine.make_strand();
  std::string done;
  strand->set_timer(machine.now(), [&] { done += "old"; });
  machine.loop(0).io().run_one();
  strand->set_timer(machine.now(), [&] {
    done += "new";
    machine.release();
  });
  machine.run();
  EXPECT_EQ(done, "new");
}

}  // namespace
}  // namespace warren::net
