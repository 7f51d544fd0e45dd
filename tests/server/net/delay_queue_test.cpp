// When delayed tasks fall due.
#include "net/delay_queue.hpp"

#include <gtest/gtest.h>

namespace warren::net {
namespace {

TEST(DelayQueue, RunsEachTaskOnceWhenItsDelayHasPassed) {
  const auto at = [](int ms) {
    return DelayQueue::Clock::time_point(std::chrono::milliseconds(ms));
  };
  DelayQueue queue(std::chrono::milliseconds(25));
  std::string done;
  queue.add([&] { done += 'a'; }, at(0));
  queue.add([&] { done += 'b'; }, at(10));
  queue.add([&] { done += 'c'; }, at(11));
  queue.run_due(at(24));
  EXPECT_EQ(done, "");
  queue.run_due(at(25));
  EXPECT_EQ(done, "a");
  EXPECT_EQ(queue.next_due(), at(35));
  queue.run_due(at(100));
  EXPECT_EQ(done, "abc");
  EXPECT_EQ(queue.next_due(), DelayQueue::Clock::time_point::max());
}

}  // namespace
}  // namespace warren::net
