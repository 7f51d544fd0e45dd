// Who governs a world, and what keeps a stranger from spoiling it.
#include <gmock/gmock.h>

#include "support/game/scene.hpp"
#include "support/server/party_fixture.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Governing : public PartyFixture {
 protected:
  // Lets time pass while the players chat, so that none of them idles out.
  void chat_for(int seconds, std::initializer_list<FakeClient*> players) {
    for (; seconds > 0; seconds -= 30) {
      server.wait(std::min(seconds, 30));
      for (FakeClient* player : players) ask(*player, "beckon {}");
    }
  }

  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
  FakeClient& cy = server.player("Cy");
};

TEST_F(Governing, NobodyTakesOverWhenTheFounderDrops) {
  ask(ada, "leave {}");
  EXPECT_EQ(charter_of(bo).leader(), "Ada");
  EXPECT_EQ(govern(bo, "lock: true"), "That is for Ada to decide.");
}

TEST_F(Governing, ADeputyGovernsButHasNoPowerOverTheFounderOrOtherDeputies) {
  EXPECT_EQ(govern(ada, "appoint: 'cy'"), "");
  EXPECT_EQ(govern(bo, "lock: true"), "That is for Ada or Cy to decide.");
  EXPECT_EQ(govern(cy, "lock: true"), "");
  EXPECT_EQ(govern(cy, "appoint: 'Bo'"), "That is for Ada to decide.");
  govern(ada, "appoint: 'Bo'");
  EXPECT_EQ(govern(cy, "remove: 'Bo'"), "That is for Ada to decide.");
  EXPECT_THAT(govern(cy, "remove: 'Ada'"), HasSubstr("founder"));
  govern(ada, "dismiss: 'Bo'");
  ask(ada, "leave {}");
  EXPECT_EQ(charter_of(bo).leader(), "Cy");
  EXPECT_THAT(charter_of(bo).deputies(), ElementsAre("Cy"));
  EXPECT_EQ(govern(cy, "remove: 'Bo'"), "");
}

TEST_F(Governing, ARemovalIsUndoneWithTheSameHeroEvenAfterACrash) {
  EXPECT_EQ(govern(ada, "remove: 'BO'"), "");
  EXPECT_EQ(bo.last().goodbye().reason(), v1::Goodbye::REMOVED);
  EXPECT_EQ(ada.view.party.size(), 1U);
  EXPECT_THAT(charter_of(ada).removed(), ElementsAre("Bo"));
  EXPECT_THAT(refusal_of("Bo", "world: 'w'"), StartsWith("You were removed"));
  EXPECT_EQ(own_worlds_of("Bo"), 0);
  server.crash();

  FakeClient& again = server.player("Ada");
  EXPECT_THAT(govern(again, "readmit: 'Cy'"), HasSubstr("Nobody of that name"));
  EXPECT_EQ(govern(again, "readmit: 'bo'"), "");
  EXPECT_EQ(own_worlds_of("Bo"), 1);
  const FakeClient& back = server.player("Bo");
  EXPECT_EQ(back.ticket, bo.ticket);
  EXPECT_EQ(back.view.status.standing, Standing::to_move);
}

TEST_F(Governing, OnlyAGovernorsWishesKeepNewcomersOut) {
  ASSERT_TRUE(ask(bo, "usher { wishes { visibility: PARTY barred: 'Di' } }").has_done());
  EXPECT_EQ(refusal_of("Di", "world: 'w'"), "");
  ask(ada, "usher { wishes { barred: 'Ed' } }");
  EXPECT_THAT(refusal_of("Ed", "world: 'w'"), HasSubstr("made it private"));
}

TEST_F(Governing, ARemovalRenewsAPrivateWorldsInvite) {
  FakeClient& di = play("Di", "kind: PRIVATE");
  const std::string old = invited_by(di);
  play("Ed", old);
  govern(di, "remove: 'Ed'");
  EXPECT_THAT(refusal_of("Ed2", old), HasSubstr("renewed"));
}

TEST_F(Governing, APlayerWhoseHeroHasEndedIsReadmittedToStartAnother) {
  command(bo, "abandon {}");
  govern(ada, "remove: 'Bo'");
  EXPECT_EQ(govern(ada, "readmit: 'Bo'"), "");
  EXPECT_EQ(refusal_of("Bo", "world: 'w'"), "");
}

TEST_F(Governing, ARemovedHeroTakesNoRoomUntilReadmitted) {
  server.settings.heroes_per_world = 3;
  govern(ada, "remove: 'Bo'");
  EXPECT_EQ(refusal_of("Di", "world: 'w'"), "");
  EXPECT_THAT(govern(ada, "readmit: 'Bo'"), HasSubstr("no room"));
}

TEST_F(Governing, OnlyTheLastEightRemovedHeroesAreKept) {
  govern(ada, "remove: 'Bo'");
  for (int i = 0; i < 8; ++i) {
    EXPECT_THAT(names_in("table: RECENT"), IsEmpty());
    server.player(fmt::format("Pest{}", i));
    ASSERT_EQ(govern(ada, fmt::format("remove: 'Pest{}'", i)), "");
  }
  EXPECT_THAT(names_in("table: RECENT"), ElementsAre("Bo"));
}

TEST_F(Governing, ADeletedAccountIsNeverReadmitted) {
  govern(ada, "remove: 'Bo'");
  for (const char* name : {"Bo", "Cy"}) {
    server.admin_request(fmt::format("delete_account: '{}'", name));
    EXPECT_THAT(govern(ada, fmt::format("readmit: '{}'", name)), HasSubstr("Nobody of that name"));
  }
  EXPECT_THAT(charter_of(ada).removed(), IsEmpty());
  EXPECT_EQ(server.world().living_heroes().size(), 1U);
}

TEST_F(Governing, AnOpenWorldWaitsForItsLeaderAfterFiveMinutes) {
  ask(ada, "leave {}");
  chat_for(299, {&bo, &cy});
  EXPECT_EQ(bo.view.status.standing, Standing::to_move);
  server.wait(1);
  EXPECT_EQ(bo.view.status.standing, Standing::stepped_out);
  EXPECT_THAT(bo.chat(), ElementsAre(HasSubstr("waits for Ada")));
  EXPECT_THAT(command(bo, "action { wait {} }"), StartsWith("REFUSED: The world w is not played"));
  EXPECT_THAT(refusal_of("Di", "world: 'w'"), HasSubstr("waits for Ada"));
  server.crash();
  EXPECT_THAT(refusal_of("Bo", "world: 'w'"), HasSubstr("waits for Ada"));
  server.player("Ada");
  EXPECT_EQ(server.player("Bo").view.status.standing, Standing::to_move);
}

TEST_F(Governing, AWorldDoesNotWaitWhileADeputyIsThere) {
  govern(ada, "appoint: 'Cy'");
  ask(ada, "leave {}");
  chat_for(400, {&bo, &cy});
  EXPECT_EQ(bo.view.status.standing, Standing::to_move);
}

TEST_F(Governing, AWorldDoesNotWaitForALeaderWithNoHeroOrWhoSaysNotTo) {
  FakeClient& di = server.player("Di", "free");
  EXPECT_EQ(govern(di, "wait_for_leader: false"), "");
  command(ada, "abandon {}");
  for (FakeClient* founder : {&ada, &di}) ask(*founder, "leave {}");
  server.wait(400);
  EXPECT_EQ(refusal_of("Ed", "world: 'w'"), "");
  EXPECT_EQ(refusal_of("Ed", "world: 'free'"), "");
  EXPECT_THAT(govern(play("Di", "kind: PRIVATE"), "wait_for_leader: true"), HasSubstr("open"));
}

class PassedOver : public PartyFixture {
 protected:
  PassedOver() {
    game::Scene scene("#AaB#",
                      "hero.A.hp = 5000\nhero.B.hp = 5000\nmonster.a = { species = 'jackal' }");
    serve_world(server, scene.world());
    a = &server.player("A");
    b = &server.player("B");
    govern(*a, "go_on_seconds: 0");
  }

  void pass_over_b() {
    while (a->view.status.standing == Standing::to_move) command(*a, "action { wait {} }");
    EXPECT_EQ(command(*a, "go_on {}"), "DONE");
  }

  FakeClient* a = nullptr;
  FakeClient* b = nullptr;
};

TEST_F(PassedOver, AgainAndAgainAHeroWaitsLongerEachTime) {
  pass_over_b();
  EXPECT_EQ(command(*b, "come_back {}"), "CAME_BACK");
  for (const int seconds : {15, 30, 60, 120, 240, 480, 600, 600}) {
    pass_over_b();
    server.wait(seconds - 1);
    EXPECT_THAT(command(*b, "come_back {}"), HasSubstr("come back in 1 second.")) << seconds;
    server.wait(1);
    ASSERT_EQ(command(*b, "come_back {}"), "CAME_BACK") << seconds;
  }
}

TEST_F(PassedOver, NeitherReconnectingNorANewHeroNorARestartShortensTheWait) {
  pass_over_b();
  command(*b, "come_back {}");
  pass_over_b();
  EXPECT_THAT(b->chat(), ElementsAre(HasSubstr("You can come back in 15 seconds.")));
  server.stop();
  server.start();
  FakeClient& again = server.player("B");
  EXPECT_THAT(again.note(), HasSubstr("You can come back in 1"));
  EXPECT_EQ(again.view.status.standing, Standing::stepped_out);
  command(again, "abandon {}");
  EXPECT_THAT(refusal_of("B", "world: 'w'"), HasSubstr("You can come back in 1"));
}

TEST_F(PassedOver, TwentyMovesWipeTheSlateClean) {
  pass_over_b();
  command(*b, "come_back {}");
  for (int i = 0; i < 20; ++i) {
    for (FakeClient* one : {b, a}) command(*one, "action { wait {} }");
  }
  pass_over_b();
  EXPECT_EQ(command(*b, "come_back {}"), "CAME_BACK");
}

}  // namespace
}  // namespace warren::service
