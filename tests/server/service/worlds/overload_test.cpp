// What an overloaded server does for those who are playing, and to those who are not.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/server/test_games.hpp"
#include "wire/send_rate.hpp"

namespace warren::service {
namespace {

class AnOverloadedServer : public testing::Test {
 protected:
  AnOverloadedServer() { server.runtime.has_too_much_work = true; }

  // Sends searches all at once, as somebody does who holds the key down.
  void send_searches(int keys) {
    for (int key = 0; key < keys; ++key)
      ada.say(fmt::format("command {{ seen: {} action {{ search {{}} }} }}", ada.update_number));
  }

  void type_ahead(int keys) {
    send_searches(keys);
    server.settle();
  }

  // Types ahead, and returns how many answers arrive together with the first.
  std::size_t answers_that_come_first(int keys) {
    send_searches(keys);
    return first_answers();
  }

  std::size_t first_answers() {
    const std::size_t before = ada.answers().size();
    while (ada.answers().size() == before) {
      if (!server.runtime.run_one_task()) server.store.acknowledge_one();
    }
    const std::size_t count = ada.answers().size() - before;
    server.settle();
    return count;
  }

  TestServer server;
  FakeClient& ada = server.player("Ada");
};

TEST_F(AnOverloadedServer, PlaysOnlyTheMovesOfAPlayerWhoHasSeenTheirLast) {
  const int turn = ada.view.status.turn;
  type_ahead(3);
  EXPECT_THAT(ada.last().answer().text(), testing::HasSubstr("the server is busy"));
  type_ahead(1);
  EXPECT_THAT(ada.answers(), testing::ElementsAre("1 DONE", "2 DROPPED", "3 DROPPED", "4 DONE"));
  EXPECT_EQ(ada.view.status.turn, turn + 2);

  server.runtime.has_too_much_work = false;
  type_ahead(2);
  EXPECT_EQ(ada.view.status.turn, turn + 4);
}

TEST_F(AnOverloadedServer, PlaysNoKeyThatFollowedOneWhichItDroppedEvenOnceItHasRecovered) {
  const std::uint64_t seen = ada.update_number;
  type_ahead(2);
  server.runtime.has_too_much_work = false;
  ask(server, ada, fmt::format("command {{ seen: {} action {{ search {{}} }} }}", seen));
  EXPECT_EQ(ada.answers().back(), "3 DROPPED");
}

TEST_F(AnOverloadedServer, RepeatsTheAnswerToAMoveThatIsSentAgain) {
  const std::uint64_t seen = ada.update_number;
  type_ahead(1);
  ask(server, ada, fmt::format("command {{ number: 1 seen: {} action {{ search {{}} }} }}", seen));
  EXPECT_THAT(ada.answers(), testing::ElementsAre("1 DONE", "1 DONE"));
}

TEST_F(AnOverloadedServer, LetsAnyKeyEndAJourney) {
  const std::uint64_t seen = ada.update_number;
  type_ahead(1);
  ada.say("command { journey { explore {} } }");
  ask(server, ada, fmt::format("command {{ seen: {} action {{ search {{}} }} }}", seen));
  EXPECT_THAT(ada.answers(), testing::ElementsAre("1 DONE", "2 DONE", "3 DROPPED"));
  EXPECT_THAT(ada.last().answer().text(), testing::HasSubstr("you were on your way"));
}

TEST_F(AnOverloadedServer, AnswersKeysThatWereTypedAheadAllAtOnce) {
  EXPECT_EQ(answers_that_come_first(3), 3);
  server.runtime.has_too_much_work = false;
  EXPECT_EQ(answers_that_come_first(3), 1);
}

TEST_F(AnOverloadedServer, PlaysCommandsWithoutSeenOneAtATimeAndDropsNone) {
  for (int key = 0; key < 3; ++key) ada.act("search {}");
  EXPECT_EQ(first_answers(), 1);
  EXPECT_THAT(ada.answers(), testing::ElementsAre("1 DONE", "2 DONE", "3 DONE"));
}

TEST_F(AnOverloadedServer, LetsNoReplyOvertakeTheAnswerToAnEarlierCommand) {
  for (const char* request :
       {"ping {}", "list_games {}", "command { number: 9999999999999999999 }", "leave {}"}) {
    const std::size_t before = ada.answers().size();
    send_searches(2);
    ada.say(request);
    server.settle();
    EXPECT_EQ(ada.answers().size(), before + 2) << request;
    EXPECT_FALSE(ada.last().has_answer()) << request;
  }
}

TEST_F(AnOverloadedServer, TakesNoMoreCommandsAtOnceThanAClientMayLeaveUnanswered) {
  EXPECT_EQ(answers_that_come_first(wire::max_unanswered_commands + 10),
            wire::max_unanswered_commands);
}

TEST_F(AnOverloadedServer, AnswersTheCommandsThatItTookBeforeItEndsAFlood) {
  server.settings.commands_per_second = 2;
  server.wait(60);
  type_ahead(20);
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::TOO_FAST);
  EXPECT_THAT(ada.answers(), testing::SizeIs(2 * wire::server_burst_seconds));
}

TEST_F(AnOverloadedServer, TurnsAwayNewHeroesButNotThoseWhoComeBack) {
  FakeClient& bo = server.signed_in("Bo");
  for (const char* world : {"w", "another"}) {
    const v1::Refusal refusal =
        ask(server, bo, fmt::format("play {{ world: '{}' }}", world)).refusal();
    EXPECT_EQ(refusal.reason(), v1::Refusal::FULL);
    EXPECT_THAT(refusal.text(), testing::HasSubstr("too busy"));
  }
  ada.hang_up();
  server.settle();
  EXPECT_EQ(server.player("Ada").view.status.name, "Ada");

  server.runtime.has_too_much_work = false;
  EXPECT_EQ(server.player("Bo").view.status.name, "Bo");
}

}  // namespace
}  // namespace warren::service
