// Rate limiters, and the wording of times.
#include "core/rate_limiter.hpp"

#include <gtest/gtest.h>

namespace warren {
namespace {

using namespace std::chrono_literals;

constexpr Rate rate{3, 10s};
constexpr Instant start{1'000h};

TEST(RateLimiter, GivesABurstAndThenOneAnInterval) {
  RateLimiter limiter;
  EXPECT_EQ(limiter.try_acquire(rate, start, 3), 0s);
  EXPECT_EQ(limiter.try_acquire(rate, start + 4s), 6s);
  EXPECT_EQ(limiter.try_acquire(rate, start + 10s), 0s);
  EXPECT_EQ(limiter.try_acquire(rate, start + 1h, 4), 10s) << "no more than a burst is saved up";
}

TEST(RateLimiter, AClockThatIsPutBackLeavesAsMuchAsThereWas) {
  RateLimiter limiter;
  EXPECT_EQ(limiter.try_acquire(rate, start), 0s);
  EXPECT_EQ(limiter.try_acquire(rate, start - 5h, rate.burst - 1), 0s);
  EXPECT_EQ(limiter.try_acquire(rate, start - 5h), 10s);
}

TEST(KeyedRateLimiter, ForgetsKeysWhoseLimitHasFullyRecovered) {
  KeyedRateLimiter limiters;
  for (int i = 0; i < 1'000; ++i)
    EXPECT_EQ(limiters.try_acquire(std::to_string(i), rate, start + i * 1s), 0s);
  EXPECT_LT(limiters.size(), 25U);
}

TEST(Times, AreWordedWhateverTheyAre) {
  EXPECT_EQ(duration_text(1ms), "1 second");
  EXPECT_EQ(duration_text(121s), "3 minutes");
  EXPECT_EQ(date_text(1'800'000'000), "2027-01-15 08:00 UTC");
  EXPECT_EQ(date_text(INT64_MIN), "1970-01-01 00:00 UTC");
  EXPECT_GT(from_unix_ms(INT64_MAX) + 24h, start);
}

}  // namespace
}  // namespace warren
