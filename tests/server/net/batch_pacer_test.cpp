// When an event loop waits between its batches.
#include "net/batch_pacer.hpp"

#include <gtest/gtest.h>

namespace warren::net {
namespace {

// Has the clients take turns to send for a tenth of a second, and returns what the pacer then says.
bool waits_after(BatchPacer& pacer, BatchPacer::Clock::time_point& now, int clients,
                 int requests_a_batch) {
  bool waits = false;
  int sent = 0;
  for (int batch = 0; batch < 50; ++batch) {
    for (int request = 0; request < requests_a_batch; ++request)
      pacer.note_request(1 + sent++ % clients);
    waits = pacer.is_worth_waiting(now += BatchPacer::interval);
  }
  return waits;
}

TEST(BatchPacer, WaitsOnlyWhileSeveralClientsFillItsBatches) {
  BatchPacer pacer;
  BatchPacer::Clock::time_point now;
  EXPECT_FALSE(waits_after(pacer, now, 1, 100));
  EXPECT_TRUE(waits_after(pacer, now, 10, 3));
  EXPECT_FALSE(waits_after(pacer, now, 10, 2));
}

}  // namespace
}  // namespace warren::net
