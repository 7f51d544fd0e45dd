// Aiming at any square, and shooting again. The first row of an arena starts at square 161.
#include "support/client/arena.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(Screens, AimingStartsOnTheNearestFoeInReachAndShowsThePathAndTheChance) {
  start_playing_in(arena({"@...o", "#....", "n...."}));
  type("f");
  EXPECT_THAT(shown(), HasSubstr("Fire at: orc\n65% to hit.\n"));
  EXPECT_THAT(shown(), HasSubstr("@***o"));
  type("\t");
  EXPECT_THAT(shown(), HasSubstr("Fire at: newt (out of reach; range"));
  type("\n");
  EXPECT_THAT(shown(), HasSubstr("That is out of reach."));
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, EachWayOfAimingAMissileOrAWandMakesOneCommand) {
  const std::vector<std::pair<std::string, std::string>> orders{
      {"f\n", "fire_at: 163"},
      {"ff", "fire_at: 163"},
      {"f.", "fire_at: 163"},
      {"f\t\n", "fire_at: 244"},
      {"f+\n", "fire_at: 244"},
      {"f-\n", "fire_at: 321"},
      {"fj", "fire: S"},
      {"f\tj", "fire: S"},
      {"f*j\n", "fire_at: 243"},
      {"f;L\n", "fire_at: 171"},
      {"tbt", R"(hurl { letter: "b" square: 163 })"},
      {"zcz", R"(use { letter: "c" square: 163 })"},
      {"zc.", R"(use { letter: "c" })"},
      {"zc*l.", R"(use { letter: "c" square: 164 })"},
      {"zc*hh\nl\n", R"(use { letter: "c" square: 162 })"},
  };
  for (const auto& [keys, order] : orders) {
    start_playing_in(arena({"@.o.", "...n", "d..."}));
    type(keys);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("action { " + order + " }"))) << keys;
  }
}

TEST_F(Screens, ShiftTabGoesBackAndAClickNeedsASecondClick) {
  start_playing_in(arena({"@.o.n.>"}));
  type("f\t");
  screen->press({.name = "Shift-Tab"});
  EXPECT_THAT(shown(), HasSubstr("Fire at: orc"));
  click(">");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Fire at: stairs down"),
                             HasSubstr("Reaches orc: 65% to hit. Also reaches newt.")));
  EXPECT_THAT(take_sent(), IsEmpty());
  screen->press({.click = Click{.spot = {draw::ClickTarget::Kind::square, 167}}});
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("fire_at: 167")));
}

TEST_F(Screens, TheAimStaysWithAFoeThatMoves) {
  start_playing_in(arena({"@n..o", "....."}));
  type("f\t");
  change_to(arena({"@n...", "...o."}));
  type("\n");
  change_to(arena({"@n...", "..o.o"}), 1);
  type("ff");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("fire_at: 244"), HasSubstr("fire_at: 243")));
}

TEST_F(Screens, AMissileTakesAnOpeningAndAThrownPotionDoesNot) {
  View view = arena({"@.o"});
  view.things.at({3, 2}).openings = {{"Skewer", Impact::missile, 150}};
  start_playing_in(view);
  type("ta");
  EXPECT_THAT(shown(), HasSubstr("65% to hit, takes Skewer!"));
  type("\033tb");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Throw at: orc"), Not(HasSubstr("takes"))));
}

TEST_F(Screens, ShootingAgainFollowsTheFoeAndThenTakesTheNearest) {
  for (const char* again : {"X", "`", "\x01"}) {
    start_playing_in(arena({"@n..o", "....."}));
    type("zc\t\n");
    change_to(arena({"@n...", "...o."}), 1);
    type(again);
    change_to(arena({"@n...", "....."}), 2);
    type(again);
    change_to(arena({"@.......o"}), 3);
    type(again);
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("square: 165"), HasSubstr("square: 244"),
                                         HasSubstr("square: 162")));
    EXPECT_THAT(shown(), HasSubstr("No foe is in reach."));
  }
}

TEST_F(Screens, ShootingAgainOutlastsOtherCommandsAndIgnoresWhatWasMeantForFriends) {
  start_playing_in(arena({"@.o", "B.."}, {mend()}));
  type("X");
  EXPECT_THAT(shown(), HasSubstr("There is no shot to repeat."));
  type("flma\ntb\t\nX");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("fire: E"), HasSubstr("mend"),
                                       HasSubstr(R"("b" square: 241)"), HasSubstr("fire_at: 163")));
}

TEST_F(Screens, ShootingAgainStillWarnsAndUsesNoOtherItem) {
  start_playing_in(arena({"@.o"}));
  type("tbt");
  View view = arena({"@po"});
  change_to(view, 1);
  type("X");
  EXPECT_THAT(shown(), HasSubstr("The peaceful gnome is in the line of fire."));
  type("n");
  view.pack.at('b').name = "potion of healing";
  change_to(view);
  type("X");
  EXPECT_THAT(shown(), HasSubstr("That item is gone, or has changed."));
  EXPECT_EQ(take_sent().size(), 1U);
}

}  // namespace
}  // namespace warren::client
