// Journeys and rejoining, as a client meets them.
#include <gmock/gmock.h>

#include "bot/bot.hpp"
#include "support/proto_text.hpp"
#include "support/server/test_server.hpp"
#include "wire/actions.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Journeys : public testing::Test {
 protected:
  // Finishes `times` store jobs, which lets a journey take about that many steps.
  void store(int times) {
    for (; times > 0; --times) {
      server.run_without_storing();
      server.store.acknowledge_one();
    }
    server.run_without_storing();
  }

  void go_downstairs(FakeClient& client) {
    bot::Bot bot;
    for (int moves = 0; client.view.status.depth == 1 && moves < 2'000; ++moves) {
      v1::Action action;
      wire::write_action(bot.choose(client.view).value_or(Wait{}), action);
      client.act(one_line(action));
      server.settle();
    }
    ASSERT_EQ(client.view.status.depth, 2);
  }

  TestServer server;
  FakeClient& ada = server.player("Ada");
};

TEST_F(Journeys, OneCommandTakesManyStepsAndIsAnsweredOnceAtTheEnd) {
  ada.say("command { journey { explore {} } }");
  store(2);
  EXPECT_THAT(ada.answers(), IsEmpty());
  server.settle();
  EXPECT_THAT(ada.answers(), ElementsAre("1 DONE"));
  EXPECT_GT(ada.view.status.turn, 3);
}

TEST_F(Journeys, AKeyStopsOneAndIsNotAMoveFromASquareThatWasNotSeen) {
  TestServer undisturbed;
  FakeClient& twin = undisturbed.player("Ada");
  twin.say("command { journey { explore {} } }");
  undisturbed.settle();

  ada.say("command { journey { explore {} } }");
  ada.say("command { seen: 1 action { wait {} } }");
  server.settle();
  EXPECT_THAT(ada.answers(), ElementsAre("1 DONE", "2 DROPPED"));
  EXPECT_LT(ada.view.status.turn, twin.view.status.turn);
}

TEST_F(Journeys, NeitherAFriendNorAnotherWorldWaitsForOne) {
  FakeClient& bo = server.player("Bo");
  FakeClient& stranger = server.player("Cy", "elsewhere");
  ada.say("command { journey { explore {} } }");
  bo.act("search {}");
  stranger.act("search {}");
  store(3);
  EXPECT_THAT(ada.answers(), IsEmpty());
  EXPECT_THAT(bo.answers(), ElementsAre("1 DONE"));
  EXPECT_THAT(stranger.answers(), ElementsAre("1 DONE"));
}

TEST_F(Journeys, LosingContactEndsOneAndItIsNotRunAgain) {
  ada.say("command { number: 1 journey { explore {} } }");
  ada.hang_up();
  server.settle();
  FakeClient& again = server.player("Ada");
  const int turn = again.view.status.turn;
  again.say("command { number: 1 journey { explore {} } }");
  server.settle();
  EXPECT_THAT(again.answers(), ElementsAre("1 DONE"));
  EXPECT_EQ(again.view.status.turn, turn);
}

TEST_F(Journeys, RejoiningIsOfferedOnlyAfterAnHoursAbsence) {
  server.player("Bo").hang_up();
  ASSERT_NO_FATAL_FAILURE(go_downstairs(ada));
  for (const int seconds : {3'600, 3'601}) {
    server.wait(seconds);
    FakeClient& bo = server.player("Bo");
    EXPECT_EQ(bo.last().rejoin_offer().open(), seconds > 3'600);
    bo.say("command { rejoin {} }");
    bo.hang_up();
    server.settle();
    EXPECT_EQ(bo.view.status.depth, seconds > 3'600 ? 2 : 1);
  }
}

class RelicBearers : public testing::Test {
 protected:
  TestServer server{0, rulesets_with("role.fighter.kit = ['amulet_of_yendor']")};
  FakeClient& ada = server.player("Ada");
  FakeClient& bo = server.player("Bo");
};

TEST_F(RelicBearers, OneWhoIsAnHourAwayLeavesTheRelicToThoseWhoPlay) {
  ada.say("govern { wait_for_leader: false }");
  ada.hang_up();
  server.wait(3'599);
  const Point stairs = bo.view.find(Terrain::stairs_up).value();
  EXPECT_EQ(bo.view.thing_at(stairs), nullptr);
  server.wait(1);
  EXPECT_EQ(bo.view.things.at(stairs).name, "the Amulet of Yendor");
  EXPECT_TRUE(server.world().living_heroes().at(0)->pack.empty());
}

TEST_F(RelicBearers, AWinReachesEverybodyAndFreesTheWorldsName) {
  bo.say("command { journey { follow: 'Ada' } }");
  server.settle();
  ada.act("up {}");
  server.settle();
  EXPECT_TRUE(bo.view.ending.is_last);
  EXPECT_THAT(bo.answers(), ElementsAre("1 DONE"));
  EXPECT_THAT(server.player("Ada").view.party, IsEmpty());
}

}  // namespace
}  // namespace warren::service
