// A hint gives only advice that would work.
#include "support/client/arena.hpp"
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

TEST_F(Screens, AbilitiesAnOpeningAndATalentEachHaveAHintOnceTheyMatter) {
  profile.preferences.hints = true;
  for (const char* hint : {"start", "foe", "missile"}) profile.state.mark_hint_shown(hint);
  start_playing_in(arena({"@"}, {spark()}));
  EXPECT_THAT(shown(), Not(HasSubstr("Your abilities")));
  View view = arena({"@.o"}, {spark()});
  start_playing_in(view);
  EXPECT_THAT(shown(), HasSubstr("Your abilities are in the bar below the map. m and a letter"));
  view.things.at({3, 2}).openings = {{"Conduction", Impact::shock, 200}};
  start_playing_in(view);
  EXPECT_THAT(shown(), HasSubstr("marks a foe with an opening"));
  view.character.offers = {{"key", "Name", "About.", 2}};
  start_playing_in(view);
  EXPECT_THAT(shown(), HasSubstr("You have earned a talent. + shows"));
}

TEST_F(Screens, APopupLeavesNoPieceOfAHintOrOfTheMapBesideItsRows) {
  profile.preferences.hints = true;
  for (const char* keys : {"i", "\n"}) {
    profile.state = ClientStateFile();
    start_playing_in(arena({"@" + std::string(70, '.') + ">"}));
    ASSERT_THAT(shown(), testing::AllOf(HasSubstr("is help"), HasSubstr("..>")));
    type(keys);
    EXPECT_THAT(shown(), testing::AllOf(Not(HasSubstr("is help")), Not(HasSubstr("..>"))));
  }
}

}  // namespace
}  // namespace warren::client
