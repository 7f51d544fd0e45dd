#include "session/recovery_offer.hpp"

#include <gmock/gmock.h>

namespace warren::client {
namespace {

TEST(RecoveryOffer, ItsCommandsQuoteAnIpv6Address) {
  const Destination server{.address = {"2001:db8::7", 9300}};

  EXPECT_EQ(login_command(server, "Ada"), "warren login '[2001:db8::7]:9300' --name Ada");
  EXPECT_THAT(recovery_offer(server, "Ada"),
              testing::HasSubstr("warren recovery '[2001:db8::7]:9300' --name Ada"));
}

}  // namespace
}  // namespace warren::client
