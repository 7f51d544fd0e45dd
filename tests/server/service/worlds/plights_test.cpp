// What the player of a hero who is down can and cannot do.
#include <gmock/gmock.h>

#include "support/game/scene.hpp"
#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class HeroWhoIsDown : public PartyFixture {
 protected:
  HeroWhoIsDown() {
    game::Scene scene("#.A^B..#", "rescues = true\ntrap = 'arrow_trap'\nhero.A.hp = 1");
    serve_world(server, scene.world());
    a = &server.player("A");
    b = &server.player("B");
    for (int i = 0; i < 100 && a->view.status.teamwork.plight == Plight::none; ++i)
      command(*a, i % 2 == 0 ? "action { move: E }" : "action { move: W }");
  }

  FakeClient* a = nullptr;
  FakeClient* b = nullptr;
};

TEST_F(HeroWhoIsDown, CrawlsAtOnceButMakesNoJourney) {
  command(*b, "action { wait {} }");
  EXPECT_EQ(command(*a, "action { move: W }"), "DONE");
  EXPECT_EQ(a->view.self(), (Point{2, 0}));
  EXPECT_THAT(command(*a, "action { move: W }"), StartsWith("REFUSED"));
  for (const char* order : {"journey { explore {} }", "charge {}"})
    EXPECT_THAT(command(*a, order), StartsWith("REFUSED: You are down")) << order;
}

TEST_F(HeroWhoIsDown, TalksPingsAndIsListedInTheLobby) {
  ask(*a, "say { text: 'help' }");
  EXPECT_THAT(b->chat(), ElementsAre("A: help"));
  ask(*a, "beckon { square: 3 }");
  EXPECT_EQ(b->last().beacon().sender(), "A");
  EXPECT_EQ(own_worlds_of("A"), 1);
}

TEST_F(HeroWhoIsDown, StepsOutWithTheirConnectionAndComesBackWithIt) {
  a->hang_up();
  server.settle();
  EXPECT_TRUE(b->view.party.at(0).stepped_out);
  const FakeClient& again = server.player("A");
  EXPECT_FALSE(b->view.party.at(0).stepped_out);
  EXPECT_EQ(again.view.status.teamwork.plight, Plight::down);
}

TEST_F(HeroWhoIsDown, IsStillDownAfterARestart) {
  server.stop();
  server.start();
  EXPECT_EQ(server.player("A").view.status.teamwork.plight, Plight::down);
}

TEST_F(HeroWhoIsDown, MayGoOnOnlyOnceNoFriendIsInPlay) {
  server.wait(30);
  EXPECT_FALSE(a->may_go_on);
  EXPECT_EQ(command(*a, "go_on {}"), "REFUSED: A friend is still in play.");
  ask(*b, "leave {}");
  EXPECT_TRUE(a->may_go_on);
  EXPECT_EQ(command(*a, "go_on {}"), "DONE");
  EXPECT_EQ(a->view.status.standing, Standing::to_move);
}

TEST_F(HeroWhoIsDown, IsCompanyForAFriendWhoIdlesOnlyWhileConnected) {
  server.wait(100);
  EXPECT_EQ(b->view.status.standing, Standing::stepped_out);
  a->hang_up();
  command(*b, "come_back {}");
  server.wait(100);
  EXPECT_EQ(b->view.status.standing, Standing::to_move);
}

TEST_F(HeroWhoIsDown, ComesBackOnRemovingTheLastFriendWhoStands) {
  EXPECT_EQ(govern(*a, "remove: 'B'"), "");
  EXPECT_EQ(a->view.status.teamwork.plight, Plight::none);
  EXPECT_EQ(a->view.status.standing, Standing::to_move);
}

TEST_F(HeroWhoIsDown, CannotEndTheGameByGivingUpAndRemovingTheLastPlayer) {
  command(*a, "abandon {}");
  EXPECT_THAT(govern(*a, "remove: 'B'"), HasSubstr("would end the game"));
}

TEST_F(HeroWhoIsDown, KeepsChatAndGetsThePartysLastPageAfterGivingUp) {
  command(*a, "abandon {}");
  EXPECT_THAT(a->view.ending.party, ElementsAre());
  ask(*b, "say { text: 'bye' }");
  EXPECT_TRUE(ask(*a, "beckon { square: 3 }").has_done());
  EXPECT_THAT(a->chat(), ElementsAre("B: bye"));
  command(*b, "abandon {}");
  EXPECT_EQ(a->view.ending.party.size(), 2U);
}

using GoingDown = PartyFixture;

TEST_F(GoingDown, DropsWhatWasTypedBeforeItWasSeen) {
  game::Scene scene("#.Aa#B#",
                    "rescues = true\nhero.A.hp = 1\nmonster.a = { species = 'troll', hp = 500 }");
  serve_world(server, scene.world());
  FakeClient& a = server.player("A");
  FakeClient& b = server.player("B");
  std::uint64_t seen = 0;
  for (int i = 0; i < 20 && a.view.status.teamwork.plight == Plight::none; ++i) {
    seen = a.update_number;
    for (int typed = 0; typed < 3; ++typed) command(a, "action { wait {} }");
    command(b, "action { wait {} }");
  }
  ASSERT_EQ(a.view.status.teamwork.plight, Plight::down);
  command(b, "action { wait {} }");
  EXPECT_THAT(command(a, fmt::format("seen: {} action {{ move: W }}", seen)), HasSubstr("DROPPED"));
  EXPECT_EQ(a.answers().size(), std::stoul(a.answers().back())) << "no command is left waiting";
}

TEST_F(GoingDown, AnOfferIsPlayedWhileWaitingAndLeavesAJourneyAlone) {
  game::Scene scene("#..AB..#", "hero.B.pack = ['dagger']");
  serve_world(server, scene.world());
  const FakeClient& a = server.player("A");
  FakeClient& b = server.player("B");
  command(b, "journey { follow: 'A' }");
  command(b, "action { offer_to { letter: 'c' text: 'A' } }");
  EXPECT_THAT(b.answers(), ElementsAre("2 DONE"));
  EXPECT_EQ(a.view.party.at(0).offers.size(), 1U);
}

}  // namespace
}  // namespace warren::service
