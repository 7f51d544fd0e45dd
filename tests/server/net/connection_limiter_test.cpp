// The limits on connections from one address.
#include "net/connection_limiter.hpp"

#include <gmock/gmock.h>

namespace warren::net {
namespace {

using Verdict = ConnectionLimiter::Verdict;

constexpr Instant now{std::chrono::hours(1)};

TEST(ConnectionLimiter, OneAddressCannotKeepOthersOutOrCostMuch) {
  const settings::Settings settings{.max_connections = 3, .connections_per_address = 2};
  ConnectionLimiter limiter(settings);
  const ConnectionLimiter::Admission first = limiter.acquire("a", now);
  EXPECT_EQ(limiter.acquire("a", now).verdict, Verdict::admitted);
  for (int i = 0; i < 8; ++i)
    EXPECT_THAT(limiter.acquire("a", now).reason, testing::HasSubstr("Your address"));
  EXPECT_EQ(limiter.acquire("a", now).verdict, Verdict::ignored);

  EXPECT_EQ(limiter.acquire("b", now).verdict, Verdict::admitted);
  const ConnectionLimiter::Admission late = limiter.acquire("c", now);
  EXPECT_EQ(late.verdict, Verdict::refused);
  limiter.release(late);
  EXPECT_THAT(limiter.acquire("c", now).reason, testing::HasSubstr("server is full"));
  limiter.release(first);
  EXPECT_EQ(limiter.acquire("a", now).verdict, Verdict::admitted);
}

TEST(ConnectionLimiter, AnAddressMayConnectOnlySoOften) {
  const settings::Settings settings{.connections_per_address = 2, .connects_per_second = 1};
  ConnectionLimiter limiter(settings);
  for (int i = 0; i < 3; ++i) {
    const ConnectionLimiter::Admission admission = limiter.acquire("a", now);
    EXPECT_EQ(admission.verdict, Verdict::admitted);
    limiter.release(admission);
  }
  EXPECT_THAT(limiter.acquire("a", now).reason, testing::HasSubstr("too often"));
  EXPECT_EQ(limiter.acquire("a", now + std::chrono::seconds(1)).verdict, Verdict::admitted);
}

}  // namespace
}  // namespace warren::net
