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
    co_await EventLoop::yield_to_high_priority();
    work(task);
  }

  std::string order_of_work() {
    const auto work_guard = boost::asio::make_work_guard(loop.io());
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

TEST(EventLoop, ATaskWaitsForTheInputHandlerThatPostedItAndGoesBeforeWhatThatDeferred) {
  EventLoop loop;
  std::string done;
  boost::asio::post(loop.io(), [&] {
    EventLoop::try_defer([&] { done += 'd'; });
    loop.post([&] { done += 't'; });
    done += 'r';
  });
  loop.run();
  EXPECT_EQ(done, "rtd");
}

TEST(EventLoop, ATaskThatKeepsPostingItselfDoesNotKeepInputWaiting) {
  EventLoop loop;
  const auto work_guard = boost::asio::make_work_guard(loop.io());
  int rounds = 0;
  const service::Task go_round = [&] {
    if (++rounds == 1) boost::asio::post(loop.io(), [&] { loop.io().stop(); });
    if (!loop.io().stopped()) loop.post(go_round);
  };
  loop.post(go_round);
  loop.run();
  EXPECT_EQ(rounds, 2);
}

TEST(EventLoop, SlowTasksDoNotHoldBackTheRepliesOfThoseBeforeThem) {
  EventLoop loop;
  std::string done;
  const auto work_guard = boost::asio::make_work_guard(loop.io());
  boost::asio::post(loop.io(), [&] {
    for (int count = 0; count < 3; ++count) {
      loop.post([&] {
        std::this_thread::sleep_for(5ms);
        done += 't';
        EventLoop::try_defer([&] { done += 'd'; });
      });
    }
    loop.post([&] { loop.io().stop(); });
  });
  loop.run();
  EXPECT_EQ(done, "tdtdtd");
}

TEST(EventLoop, TasksThatAreLeftWhenItStopsStillRunInOrder) {
  EventLoop loop;
  std::string done;
  loop.post([&] {
    loop.post([&] { done += 'a'; });
    loop.post([&] { done += 'b'; });
    loop.io().stop();
  });
  loop.run();
  EXPECT_EQ(done, "ab");
}

// Returns what happened, in order, when a coroutine waited for the request that `start` handles.
std::string course_of_request(
    const std::function<void(const service::RequestGuard&, std::string&)>& start) {
  EventLoop loop;
  std::string done;
  const auto wait = [&]() -> boost::asio::awaitable<void> {
    try {
      co_await until_handled([&](const auto& guard) { start(guard, done); });
      done += loop.is_current() ? "resumed" : "resumed elsewhere";
    } catch (const std::runtime_error& error) {
      done += error.what();
    }
  };
  boost::asio::co_spawn(loop.io(), wait, boost::asio::detached);
  loop.run();
  return done;
}

TEST(UntilHandled, ResumesOnItsOwnLoopOnceTheGuardIsGoneFromAnyThread) {
  EXPECT_EQ(course_of_request([](const auto& /*guard*/, auto& /*done*/) {}), "resumed");
  std::jthread other;
  const auto hand_over = [&](const service::RequestGuard& guard, std::string& done) {
    other = std::jthread([held = guard, &done]() mutable {
      std::this_thread::sleep_for(20ms);
      done += "handled, ";
      held.reset();
    });
  };
  EXPECT_EQ(course_of_request(hand_over), "handled, resumed");
}

TEST(UntilHandled, PassesOnWhatTheHandlerThrows) {
  EXPECT_EQ(course_of_request(
                [](const auto& /*guard*/, auto& /*done*/) { throw std::runtime_error("thrown"); }),
            "thrown");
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
