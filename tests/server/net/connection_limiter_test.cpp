// Connections by address.
#include "net/connection_limiter.hpp"

#include <gmock/gmock.h>

namespace warren {
namespace {

using Verdict = Doorkeeper::Verdict;

constexpr Instant now{std::chrono::hours(1)};

TEST(Doorkeeper, OneAddressCannotKeepOthersOutOrCostMuch) {
  const Settings settings{.max_connections = 3, .connections_per_address = 2};
  Doorkeeper doorkeeper(settings);
  const Doorkeeper::Visit first = doorkeeper.arrive("a", now);
  EXPECT_EQ(doorkeeper.arrive("a", now).verdict, Verdict::admitted);
  for (int i = 0; i < 8; ++i)
    EXPECT_THAT(doorkeeper.arrive("a", now).reason, testing::HasSubstr("Your address"));
  EXPECT_EQ(doorkeeper.arrive("a", now).verdict, Verdict::ignored);

  EXPECT_EQ(doorkeeper.arrive("b", now).verdict, Verdict::admitted);
  const Doorkeeper::Visit late = doorkeeper.arrive("c", now);
  EXPECT_EQ(late.verdict, Verdict::turned_away);
  doorkeeper.depart(late);
  EXPECT_THAT(doorkeeper.arrive("c", now).reason, testing::HasSubstr("server is full"));
  doorkeeper.depart(first);
  EXPECT_EQ(doorkeeper.arrive("a", now).verdict, Verdict::admitted);
}

TEST(Doorkeeper, AnAddressMayConnectOnlySoOften) {
  const Settings settings{.connections_per_address = 2, .connects_per_second = 1};
  Doorkeeper doorkeeper(settings);
  for (int i = 0; i < 3; ++i) {
    const Doorkeeper::Visit visit = doorkeeper.arrive("a", now);
    EXPECT_EQ(visit.verdict, Verdict::admitted);
    doorkeeper.depart(visit);
  }
  EXPECT_THAT(doorkeeper.arrive("a", now).reason, testing::HasSubstr("too often"));
  EXPECT_EQ(doorkeeper.arrive("a", now + std::chrono::seconds(1)).verdict, Verdict::admitted);
}

}  // namespace
}  // namespace warren
