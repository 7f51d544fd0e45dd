// A hint gives only advice that would work.
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Screens, TheHintNearDeathAdvisesPrayerWhenOneWouldBeHeard) {
  profile.preferences.hints = true;
  start_playing("status { hp: 2 max_hp: 12 may_pray: true }");
  EXPECT_THAT(shown(), HasSubstr("You are near death"));
  EXPECT_THAT(shown(), HasSubstr("#pray"));
  EXPECT_THAT(shown(), HasSubstr("quarter"));
}

TEST_F(Screens, TheHintNearDeathDoesNotAdvisePrayerThatWouldGoUnheard) {
  profile.preferences.hints = true;
  start_playing("status { hp: 2 max_hp: 12 may_pray: false }");
  EXPECT_THAT(shown(), HasSubstr("You are near death"));
  EXPECT_THAT(shown(), Not(HasSubstr("#pray")));
}

}  // namespace
}  // namespace warren::client
