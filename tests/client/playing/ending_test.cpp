// The page that ends a game.
#include "support/client/party_views.hpp"
#include "support/client/screen_fixture.hpp"

namespace warren::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

View won_by(int heroes) {
  View view = party_arena({"@"});
  view.status.standing = Standing::won;
  view.status.role = "rogue";
  view.ending = {.cause = "Escaped", .heroes = heroes, .is_last = true, .kind = EndingKind::won};
  for (int number = 1; number <= heroes; ++number) {
    const std::string name = "Hero" + std::to_string(number);
    view.ending.party.push_back({name,
                                 "alchemist",
                                 9,
                                 "Escaped with the Amulet of Yendor",
                                 1234,
                                 {"Raised a friend 3 times", "Slew the Goblin King",
                                  "Made 12 openings for friends", "Last of " + name}});
  }
  return view;
}

TEST_F(Screens, APartysEndingShowsEachHeroWithTheTombstoneOneKeyAway) {
  start_playing_in(won_by(3));
  type(" ");
  EXPECT_THAT(shown(),
              AllOf(HasSubstr("The party of w has won!"), Not(HasSubstr("Page")),
                    HasSubstr("Hero3 the alchemist, level 9, 1234 points: Escaped with the Amulet"),
                    HasSubstr("Raised a friend 3 times. Slew the Goblin King.")));
  type("t");
  EXPECT_THAT(shown(), AllOf(HasSubstr("All hail Ada"), HasSubstr("a pink potion")));
  type("t");
  EXPECT_THAT(shown(), HasSubstr("Hero1"));
}

TEST_F(Screens, TheEndingOfALargePartyLosesNobodysMoments) {
  start_playing_in(won_by(max_hero_results));
  type(" ");
  hear("chat { sender: 'Bo' text: '" + std::string(200, 'x') + "' }");
  const std::string first_page = shown();
  EXPECT_THAT(first_page, HasSubstr("Page 1 of 8"));
  std::string pages;
  for (int page = 0; page < 8; ++page) {
    pages += shown();
    type("\t");
  }
  EXPECT_EQ(shown(), first_page);
  for (std::size_t number = 1; number <= max_hero_results; ++number)
    EXPECT_THAT(pages, HasSubstr("Hero" + std::to_string(number) + ".\n"));
}

TEST_F(Screens, ChatGoesOnThroughTheEndOfAGame) {
  start_playing_in(party_arena({"@B"}));
  type("\"well ");
  change_to(won_by(2));
  type("played\n ");
  hear("chat { sender: 'Bo' text: 'again?' }");
  pass_seconds(60);
  EXPECT_THAT(shown(), AllOf(HasSubstr("has won!"), HasSubstr("Bo: again?")));
  type("t\"all right");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Bo: again?"), HasSubstr("Say: all right_")));
  type("\n");
  EXPECT_THAT(take_sent(),
              ElementsAre(R"(say { text: "well played" })", R"(say { text: "all right" })"));
}

TEST_F(Screens, AfterTodaysDungeonEnterStartsAnOrdinaryGameForTheSameParty) {
  show(ToPlay{{.name = "Ada", .kind = v1::Charter::PRIVATE, .is_party_daily = true}});
  hear("signed_in {}");
  EXPECT_THAT(take_sent(), ElementsAre("play { kind: PRIVATE party_daily: true }"));
  hear(
      "playing { world: 'w' ticket: 't' charter { kind: PRIVATE invite: 'secret' quest: 'short' "
      "day: '2030-01-01' companion_roles: 'healer' } }");
  hear("update { number: 1 keyframe: true diff { status { standing: WON } } }");
  type("\033 \n");
  EXPECT_THAT(take_sent(), ElementsAre(R"(play { world: "w" kind: PRIVATE invite: "secret" )"
                                       R"(quest: "short" companions: "healer" })"));
}

TEST_F(Screens, AHeroWhoWasAbsentIsNeitherHailedNorBuried) {
  View view = won_by(0);
  view.status.standing = Standing::dead;
  view.ending = {.cause = "Had no share in the win", .kind = EndingKind::absent};
  start_playing_in(view);
  EXPECT_THAT(shown(), HasSubstr("The party has won without you."));
  type(" ");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Farewell, Ada the rogue"), Not(HasSubstr("on level"))));
}

}  // namespace
}  // namespace warren::client
