// The commands that make typing ahead safe, and following easy, in a world that a test has drawn.
#include <gmock/gmock.h>

#include "support/game/scene.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;

class WorldCommands : public testing::Test {
 protected:
  void command(FakeClient& client, const std::string& text) {
    client.say("command { " + text + " }");
    server.settle();
  }

  TestServer server;
};

TEST_F(WorldCommands, AWaryMoveStopsShortOfAKnownTrapAndAPlainOneDoesNot) {
  game::Scene scene("#A^.#");
  scene.level().traps.at({2, 0}).known = true;
  serve_world(server, scene.world());
  FakeClient& a = server.player("A");
  command(a, "action { move: E } wary: true");
  EXPECT_EQ(a.view.status.turn, 1);
  command(a, "action { move: E }");
  EXPECT_THAT(a.answers(), ElementsAre("1 REFUSED", "2 DONE"));
}

TEST_F(WorldCommands, AWaryBlowOrChargeThatWouldCostVirtueIsRefusedAndAPlainOneIsNot) {
  game::Scene scene("#Aa#", "monster.a = { species = 'jackal', hp = 500, asleep = true }");
  serve_world(server, scene.world(), "fighter");
  FakeClient& a = server.player("A");
  command(a, "action { move: E } wary: true");
  command(a, "charge {} wary: true");
  EXPECT_EQ(a.view.status.virtue, 10);
  command(a, "charge {}");
  EXPECT_EQ(a.view.status.virtue, 9);
  EXPECT_THAT(a.answers(), ElementsAre("1 REFUSED", "2 REFUSED", "3 DONE"));
}

TEST_F(WorldCommands, ATalentIsPickedAtOnceWhileWaitingForAFriend) {
  game::Scene scene("#AaB#", "hero.A.level = 2\nmonster.a = { species = 'jackal', hp = 500 }");
  serve_world(server, scene.world(), "fighter");
  FakeClient& a = server.player("A");
  server.player("B");
  for (int i = 0; i < 3; ++i) command(a, "action { wait {} }");
  ASSERT_EQ(a.view.status.standing, Standing::waiting);
  command(a, "action { learn: 'rush' }");
  EXPECT_EQ(a.answers().back(), "4 DONE");
  EXPECT_NE(a.view.ability("rush"), nullptr);
}

class InAFight : public WorldCommands {
 protected:
  InAFight() {
    game::Scene scene(
        "#AaB#", "hero.A.hp = 500\nhero.B.hp = 500\nmonster.a = { species = 'jackal', hp = 500 }");
    serve_world(server, scene.world());
    a = &server.player("A");
    b = &server.player("B");
  }

  FakeClient* a = nullptr;
  FakeClient* b = nullptr;
};

TEST_F(InAFight, ChargesWaitTheirTurnAndCanBeWithdrawn) {
  for (int i = 0; i < 4; ++i) command(*a, "charge {}");
  command(*b, "charge {}");
  command(*a, "withdraw {}");
  EXPECT_THAT(a->answers(), ElementsAre("1 DONE", "2 DONE", "3 DROPPED", "4 DROPPED", "5 DONE"));
}

TEST_F(InAFight, TheLeadersWaitIsTheOneThatCounts) {
  a->say("govern { go_on_seconds: 20 }");
  command(*b, "charge {}");
  server.wait(19);
  EXPECT_FALSE(b->may_go_on);
  server.wait(1);
  EXPECT_TRUE(b->may_go_on);
}

TEST_F(InAFight, AHeroWhoIsAbandonedHoldsNobodyUp) {
  command(*b, "charge {}");
  command(*a, "abandon {}");
  EXPECT_EQ(a->view.status.standing, Standing::dead);
  EXPECT_EQ(b->view.status.standing, Standing::to_move);
}

TEST_F(WorldCommands, AFollowerIsNeitherIdleNorShakenOffByBeingWalkedThrough) {
  game::Scene scene("#....BA#");
  serve_world(server, scene.world());
  FakeClient& a = server.player("A");
  FakeClient& b = server.player("B");
  command(b, "journey { follow: 'A' }");
  for (int i = 0; i < 4; ++i) {
    server.wait(40);
    command(a, "action { move: W }");
  }
  EXPECT_THAT(b.answers(), ElementsAre());
  EXPECT_EQ(b.view.self(), (Point{3, 0}));
}

TEST_F(WorldCommands, AFlightReachesThePlayerAndTheirWatchersAlike) {
  game::Scene scene("#A...#", "hero.A.pack = ['dagger']");
  serve_world(server, scene.world());
  FakeClient& a = server.player("A");
  const FakeClient& watcher = server.watcher("A");
  command(a, "action { hurl { letter: 'c' direction: E } }");
  EXPECT_THAT(watcher.last().update().flights(0).squares(), ElementsAre(2, 3, 4));
  EXPECT_EQ(watcher.update_bytes.rbegin()->second, a.update_bytes.rbegin()->second);
}

TEST_F(WorldCommands, AnAlarmStopsAJourneyEvenThatOfAFollower) {
  game::Scene scene("#BA+.....a#", "monster.a = { species = 'jackal', asleep = true }");
  serve_world(server, scene.world());
  FakeClient& a = server.player("A");
  FakeClient& b = server.player("B");
  command(b, "journey { follow: 'A' }");
  EXPECT_THAT(b.answers(), ElementsAre());
  command(a, "action { move: E }");
  EXPECT_THAT(b.answers(), ElementsAre("1 DONE"));
}

}  // namespace
}  // namespace warren::service
