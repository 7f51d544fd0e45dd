// The order of work on a thread.
#include <thread>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <gtest/gtest.h>

#include "net/asio_runtime.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

// Three tasks of a crowd, the first of which is long and gives rise to other work.
struct CrowdedLane : testing::Test {
  void work(char task) {
    if (task == 'a') boost::asio::post(lane.io(), [this] { done += '!'; });
    std::this_thread::sleep_for(task == 'a' ? 200ms : 0ms);  // Longer than any slice.
    done += task;
    if (task == 'c') lane.io().stop();
  }

  boost::asio::awaitable<void> work_at_leisure(char task) {
    co_await lane.await_leisure();
    work(task);
  }

  std::string order_of_work() {
    const auto hold = boost::asio::make_work_guard(lane.io());
    lane.io().poll();
    lane.run();
    return done;
  }

  Lane lane;
  std::string done;
};

TEST_F(CrowdedLane, KeepsTheOrderOfTasksAndLetsLaterWorkPast) {
  for (const char task : {'a', 'b', 'c'}) lane.post_at_leisure([this, task] { work(task); });
  EXPECT_EQ(order_of_work(), "a!bc");
}

TEST_F(CrowdedLane, DoesTheSameForCoroutines) {
  for (const char task : {'a', 'b', 'c'})
    boost::asio::co_spawn(lane.io(), work_at_leisure(task), boost::asio::detached);
  EXPECT_EQ(order_of_work(), "a!bc");
}

TEST(Lanes, ACrowdsWorkIsDoneThoughOtherWorkNeverEnds) {
  Lane lane;
  const Task go_round = [&] { boost::asio::post(lane.io(), go_round); };
  go_round();
  bool is_done = false;
  lane.post_at_leisure([&] {
    is_done = true;
    lane.io().stop();
  });
  lane.run();
  EXPECT_TRUE(is_done);
}

TEST(Lanes, ATimerDoesNotKeepAReleasedMachineRunning) {
  AsioMachine machine(2);
  const std::shared_ptr<Strand> strand = machine.make_strand();
  bool has_rung = false;
  strand->wake_at(machine.now() + 1h, [&] { has_rung = true; });
  machine.release();
  machine.run();
  EXPECT_FALSE(has_rung);
}

TEST(Lanes, ATimerThatIsReplacedAfterItHasRungDoesNothing) {
  AsioMachine machine(1);
  const std::shared_ptr<Strand> strand = machine.make_strand();
  std::string done;
  strand->wake_at(machine.now(), [&] { done += "old"; });
  machine.lane(0).io().run_one();
  strand->wake_at(machine.now(), [&] {
    done += "new";
    machine.release();
  });
  machine.run();
  EXPECT_EQ(done, "new");
}

}  // namespace
}  // namespace warren
