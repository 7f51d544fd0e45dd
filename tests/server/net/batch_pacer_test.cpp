// When an event loop waits between its batches.
#include "net/batch_pacer.hpp"

#include <gtest/gtest.h>

namespace warren::net {
namespace {

using namespace std::chrono_literals;

struct Pacing : testing::Test {
  // Has the clients take turns to send for a tenth of a second, and returns what the pacer then
  // says.
  BatchPacer::Clock::duration interval_after(int clients, int requests_in_4_ms) {
    BatchPacer::Clock::duration interval{};
    int sent = 0;
    for (int batch = 0; batch < 25; ++batch) {
      for (int request = 0; request < requests_in_4_ms; ++request)
        pacer.note_request(1 + sent++ % clients);
      interval = pacer.interval(now += 4ms);
    }
    return interval;
  }

  BatchPacer pacer;
  BatchPacer::Clock::time_point now;
};

TEST_F(Pacing, ALoopWaitsOnlyWhileSeveralClientsFillItsBatches) {
  EXPECT_EQ(interval_after(1, 100), 0ms);
  EXPECT_EQ(interval_after(10, 4), 4ms);
  EXPECT_EQ(interval_after(10, 2), 0ms);
  EXPECT_EQ(interval_after(10, 0), 0ms);
}

TEST_F(Pacing, TheBusierALoopTheLessItWaits) {
  EXPECT_EQ(interval_after(10, 10), 4ms);
  EXPECT_EQ(interval_after(10, 16), 2'500us);
  EXPECT_EQ(interval_after(10, 400), 2ms);
}

}  // namespace
}  // namespace warren::net
