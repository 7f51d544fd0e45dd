// Going down, being raised, and waiting to come back.
#include "support/client/party_views.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

View ada_down() {
  return in_plight(party_arena({"@^B"}),
                   {.plight = Plight::down, .turns_left = 17, .may_crawl = true});
}

View ada_fallen(const std::string& eyes) {
  return in_plight(party_arena({"..B..C"}),
                   {.plight = Plight::fallen, .turns_left = 60, .sees_through = eyes});
}

TEST_F(Screens, EachPlightSaysWhatHappenedAndWhatCanBeDone) {
  start_playing_in(ada_down());
  EXPECT_THAT(shown(),
              HasSubstr("You are down, and die in 17 turns unless raised. A move crawls."));
  hear("go_on_offer { open: true }");
  EXPECT_THAT(shown(), HasSubstr("no friend in play. Ctrl-G: die, and come back at once."));

  View view = ada_fallen("Bo");
  start_playing_in(view);
  EXPECT_THAT(
      shown(),
      HasSubstr("You died. Back in 60 calm turns or on a new level. Watching Bo; Tab switches."));
  view.status.teamwork.plight = Plight::arriving;
  change_to(view);
  EXPECT_THAT(shown(), AllOf(HasSubstr("You arrive in 60 calm turns"), Not(HasSubstr("died"))));
  hear("go_on_offer { open: true }");
  EXPECT_THAT(shown(), HasSubstr("Ctrl-G brings you in at once."));
  type("\x07");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("go_on")));
}

TEST_F(Screens, ACrawlIsSentAtOnceWithNoQuestionAndNoQueue) {
  start_playing_in(ada_down());
  type("llllll");
  EXPECT_THAT(take_sent(),
              AllOf(testing::SizeIs(6), testing::Each(testing::EndsWith("{ move: E } }"))));
  EXPECT_THAT(shown(), Not(HasSubstr("queued")));
}

TEST_F(Screens, KeysTypedAheadOfTheLastBlowDoNotBecomeCrawls) {
  start_playing_in(party_arena({"@.B"}));
  type("llllll");
  take_sent();
  change_to(ada_down(), 4);
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, InEveryPlightAHeroCanTalkLookAndQuitButNotAct) {
  for (const View& view : {ada_down(), ada_fallen("Bo")}) {
    start_playing_in(view);
    type("s");
    EXPECT_THAT(shown(), HasSubstr("look and talk."));
    type("i");
    EXPECT_THAT(shown(), HasSubstr("a pink potion"));
    type("bq\033&");
    EXPECT_THAT(shown(), HasSubstr("The party of w"));
    type("\033\"help\n!\n#quit\nyes\n");
    const int square = view.self() ? 161 : 163;
    EXPECT_THAT(take_sent(), ElementsAre(R"(say { text: "help" })",
                                         "beckon { square: " + std::to_string(square) + " }",
                                         HasSubstr("abandon")));
  }
}

TEST_F(Screens, TabTakesTheFallenFromFriendToFriend) {
  for (const auto& [now, next] : {std::pair{"Bo", "Cy"}, {"Cy", "Bo"}}) {
    start_playing_in(ada_fallen(now));
    type("\t");
    EXPECT_THAT(take_sent(), ElementsAre(HasSubstr(std::string("see_through: \"") + next)));
  }
  View view = ada_fallen("Bo");
  view.party[1].stepped_out = true;
  start_playing_in(view);
  type("\t");
  EXPECT_THAT(take_sent(), IsEmpty());
}

TEST_F(Screens, TheStandingHeroIsToldWhoIsDownAndHowToRaiseThem) {
  start_playing_in(party_arena({"@..X"}));
  pass_seconds(60);
  EXPECT_THAT(shown(),
              HasSubstr("Bo is down, 3 east, and dies in 17 turns. M goes to raise them."));
  View beside = party_arena({"..@X"});
  beside.status.teamwork.can_raise = "Bo";
  change_to(beside);
  EXPECT_THAT(shown(), HasSubstr("Press M 3 more times to raise them."));
  type("M");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("raise { }")));
  change_to(party_arena({"..@B"}));
  EXPECT_THAT(shown(), Not(HasSubstr("is down")));
}

TEST_F(Screens, RaisingFromAfarTravelsInPeaceAndStepsInAFight) {
  start_playing_in(party_arena({"@...X"}));
  type("M");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("journey { travel: 164 }")));
  start_playing_in(party_arena({"@...Xm"}));
  type("MM");
  EXPECT_THAT(take_sent(), ElementsAre(HasSubstr("action { move: E }")));
}

TEST_F(Screens, RaisingSaysWhyItCannotBeDone) {
  View elsewhere = party_arena({"@.X"});
  elsewhere.things.erase({3, 2});
  elsewhere.party[0].depth = 5;
  for (const auto& [view, reason] : {std::pair{party_arena({"@.B"}), "No friend is down."},
                                     {party_arena({"@m.X"}), "no clear way to Bo."},
                                     {elsewhere, "Bo is down on level 5."}}) {
    start_playing_in(view);
    type("M");
    EXPECT_THAT(shown(), HasSubstr(reason));
    EXPECT_THAT(take_sent(), IsEmpty());
  }
}

TEST_F(Screens, HintsExplainAFriendWhoIsDownHoldingAndBeingDown) {
  profile.preferences.hints = true;
  for (const char* hint : {"start", "foe"}) profile.state.mark_hint_shown(hint);
  start_playing_in(party_arena({"@.X"}));
  EXPECT_THAT(shown(), AllOf(HasSubstr("An underlined @ is a friend"), HasSubstr("Bo is down")));

  View behind = party_arena({"@Bm"});
  behind.status.teamwork.shared_foe = "the worm";
  start_playing_in(behind);
  EXPECT_THAT(shown(), HasSubstr("stuck behind a friend, = holds"));
  change_to(ada_down());
  EXPECT_THAT(shown(), AllOf(HasSubstr("You are down, but not dead"), Not(HasSubstr("stuck"))));
}

TEST_F(Screens, AWatcherIsToldOfTheHerosPlight) {
  show(ToWatch{"Ada"});
  hear("update { number: 1 keyframe: true diff { " + one_line(wire::diff({}, ada_down())) + " } }");
  EXPECT_THAT(shown(), HasSubstr("who is down, 17 turns left."));
}

}  // namespace
}  // namespace warren::client
