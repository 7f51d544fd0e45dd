#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class RunningWorlds : public testing::Test {
 protected:
  void say(FakeClient& client, const std::string& command) {
    client.say("command { " + command + " }");
    server.settle();
  }

  // Both heroes stand still until a monster comes. Then Ada moves, and is left waiting for Bo.
  FakeClient& bo_holding_up_ada() {
    FakeClient& bo = server.player("Bo");
    while (ada.view.status.standing != Standing::waiting) say(ada, "action { wait {} }");
    ada.heard.clear();
    return bo;
  }

  TestServer server;
  FakeClient& ada = server.player("Ada");
};

TEST_F(RunningWorlds, NothingIsSentUntilItsCommandIsStored) {
  const FakeClient& watcher = server.watcher("Ada");
  ada.act("wait {}");
  server.run_without_storing();
  EXPECT_EQ(ada.view.status.turn, 1);
  EXPECT_EQ(watcher.view.status.turn, 1);
  EXPECT_THAT(ada.answers(), IsEmpty());

  server.settle();
  EXPECT_EQ(ada.view.status.turn, 2);
  EXPECT_EQ(watcher.view.status.turn, 2);
  EXPECT_THAT(ada.answers(), ElementsAre("1 DONE"));
}

TEST_F(RunningWorlds, ARefusedCommandIsExplainedAndCostsNothing) {
  const std::string before = game::state_hash(server.world());
  say(ada, "action { down {} }");
  EXPECT_THAT(ada.last().answer().text(), HasSubstr("No stairs"));
  say(ada, "action { move: DIRECTION_UNSPECIFIED }");
  EXPECT_THAT(ada.answers(), ElementsAre("1 REFUSED", "2 REFUSED"));
  EXPECT_EQ(game::state_hash(server.world()), before);
}

TEST_F(RunningWorlds, ACommandSentAgainAfterAReconnectionIsAnsweredButNotRun) {
  say(ada, "number: 1 action { wait {} }");
  ada.hang_up();
  FakeClient& again = server.player("Ada");
  say(again, "number: 1 action { wait {} }");
  say(again, "number: 2 action { wait {} }");
  EXPECT_THAT(again.answers(), ElementsAre("1 DONE", "2 DONE"));
  EXPECT_EQ(again.view.status.turn, 3);
}

TEST_F(RunningWorlds, ANewConnectionTakesOverFromTheOld) {
  const FakeClient& newer = server.player("ADA");
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::TAKEN_OVER);
  EXPECT_NE(ada.closed_because, "");
  EXPECT_EQ(newer.ticket, ada.ticket);
}

TEST_F(RunningWorlds, ATicketNeverMakesANewHero) {
  FakeClient& bo = server.signed_in("Bo");
  bo.say("play { world: 'w' ticket: 'stale' }");
  server.settle();
  EXPECT_EQ(bo.last().refusal().reason(), v1::Refusal::NOT_FOUND);
}

TEST_F(RunningWorlds, LosingContactStepsAHeroOutAndReconnectingBringsThemBack) {
  const FakeClient& bo = server.player("Bo");
  ada.hang_up();
  server.settle();
  EXPECT_TRUE(bo.view.party.at(0).stepped_out);
  EXPECT_EQ(server.player("Ada").view.status.standing, Standing::to_move);
  EXPECT_FALSE(bo.view.party.at(0).stepped_out);
}

TEST_F(RunningWorlds, AMinuteIdleStepsAHeroOutOnlyInCompany) {
  server.wait(3'600);
  EXPECT_EQ(ada.view.status.standing, Standing::to_move);

  say(ada, "action { wait {} }");
  server.wait(30);
  const FakeClient& bo = server.player("Bo");
  server.wait(59);
  EXPECT_EQ(ada.view.status.standing, Standing::to_move) << "time spent alone does not count";
  server.wait(1);
  EXPECT_EQ(ada.view.status.standing, Standing::stepped_out);
  server.wait(3'600);
  EXPECT_EQ(bo.view.status.standing, Standing::to_move);

  say(ada, "action { wait {} }");
  EXPECT_EQ(ada.answers().back(), "2 CAME_BACK");
  EXPECT_EQ(ada.view.status.turn, 2) << "that key was not a move";
}

TEST_F(RunningWorlds, GoingOnIsOfferedAfterFiveSeconds) {
  const FakeClient& bo = bo_holding_up_ada();
  EXPECT_TRUE(ada.view.party.at(0).holds_you_up);
  EXPECT_TRUE(bo.view.party.at(0).waits_for_you);
  server.wait(4);
  say(ada, "go_on {}");
  EXPECT_EQ(ada.last().answer().outcome(), v1::Answer::REFUSED);
  EXPECT_FALSE(ada.may_go_on);

  server.wait(1);
  EXPECT_TRUE(ada.may_go_on);
  say(ada, "seen: 1 go_on {}");
  EXPECT_EQ(ada.last().answer().outcome(), v1::Answer::REFUSED) << "it was typed ahead";
  say(ada, "go_on {}");
  EXPECT_EQ(ada.view.status.standing, Standing::to_move);
  EXPECT_EQ(bo.view.status.standing, Standing::stepped_out);
  EXPECT_FALSE(ada.may_go_on);
}

TEST_F(RunningWorlds, EightCommandsWaitForTheHerosMoveAndANinthIsDropped) {
  FakeClient& bo = bo_holding_up_ada();
  for (int i = 0; i < 9; ++i) say(ada, fmt::format("number: {} action {{ up {{}} }}", 9'001 + i));
  EXPECT_THAT(ada.answers(), ElementsAre("9009 DROPPED"));
  say(bo, "action { wait {} }");
  EXPECT_EQ(ada.answers().size(), 9U);
}

TEST_F(RunningWorlds, CommandsSentBeforeAnAlarmWasSeenAreDroppedAtNoCost) {
  while (ada.answers().empty() || ada.answers().back().ends_with("DONE")) {
    say(ada, "seen: 1 action { wait {} }");
  }
  EXPECT_EQ(ada.last().answer().text(), "Queued moves were dropped: a monster came into view.");
  EXPECT_EQ(ada.view.status.turn, std::ssize(ada.answers()));

  say(ada, fmt::format("seen: {} action {{ wait {{}} }}", ada.update_number));
  EXPECT_EQ(ada.last().answer().outcome(), v1::Answer::DONE);
}

}  // namespace
}  // namespace warren::service
