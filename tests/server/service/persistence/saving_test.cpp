// Worlds across stops, crashes, idleness and lost connections.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "support/game/random_games.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Saving : public testing::Test {
 protected:
  void wait_turns(FakeClient& client, int turns) {
    for (; turns > 0; --turns) client.act("wait {}");
    server.settle();
  }

  FakeClient& resume(const FakeClient& old) {
    FakeClient& client = server.signed_in(old.view.status.name);
    client.say(fmt::format("play {{ world: 'w' ticket: '{}' }}", old.ticket));
    server.settle();
    return client;
  }

  std::int64_t count(const std::string& table) {
    return server.store.database.query_number("SELECT count(*) FROM " + table);
  }
  std::int64_t openings() { return server.store.database.query_number("SELECT token FROM worlds"); }

  TestServer server;
  FakeClient& ada = server.player("Ada");
};

TEST_F(Saving, ACrashLosesNothingThatWasSeen) {
  wait_turns(ada, 3);
  server.crash();
  const FakeClient& again = resume(ada);
  EXPECT_EQ(again.update_number, ada.update_number);
  EXPECT_TRUE(again.view == ada.view);
}

TEST_F(Saving, ACommandThatIsCaughtByACrashRunsOnceWhetherOrNotItWasStored) {
  for (const std::size_t stored : {0, 1}) {
    FakeClient& before = resume(ada);
    const std::string command =
        fmt::format("command {{ number: {} action {{ wait {{}} }} }}", stored + 1);
    before.say(command);
    server.run_without_storing();
    ASSERT_EQ(server.store.jobs_waiting(), 1U);
    server.crash(stored);
    ASSERT_THAT(before.answers(), IsEmpty());

    FakeClient& after = resume(ada);
    after.say(command);
    server.settle();
    EXPECT_THAT(after.answers(), ElementsAre(fmt::format("{} DONE", stored + 1)));
    EXPECT_EQ(after.view.status.turn, before.view.status.turn + 1);
  }
}

TEST_F(Saving, AJourneyThatIsCaughtByACrashIsAnsweredAndNotBegunAgain) {
  const std::string explore = "command { number: 1 journey { explore {} } }";
  ada.say(explore);
  server.run_without_storing();
  server.store.acknowledge_one();
  server.run_without_storing();
  server.crash();

  FakeClient& again = resume(ada);
  again.say(explore);
  again.say("command { number: 2 seen: 1 action { wait {} } }");
  server.settle();
  EXPECT_THAT(again.answers(), ElementsAre("1 DONE", "2 DROPPED"));
  EXPECT_EQ(again.view.status.turn, 2);
}

TEST_F(Saving, AnAnswerIsForgottenOnlyAfter256MoreEvenAcrossAStop) {
  for (int i = 0; i < 257; ++i) ada.act("down {}");
  server.settle();
  server.stop();
  server.start();
  FakeClient& again = resume(ada);
  for (const int number : {1, 2})
    again.say(fmt::format("command {{ number: {} action {{ wait {{}} }} }}", number));
  server.settle();
  EXPECT_THAT(again.answers(), ElementsAre("1 FORGOTTEN", "2 REFUSED"));
}

TEST_F(Saving, ACleanStopLeavesSnapshotsOnly) {
  wait_turns(ada, 3);
  EXPECT_EQ(count("journal"), 3);
  server.stop();
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::SERVER_STOPPING);
  EXPECT_EQ(count("journal"), 0);
  EXPECT_EQ(server.world().living_heroes().at(0)->as_hero().turn, 4);
}

TEST_F(Saving, AJournalIsRecoveredAtTheStartWithNobodyAsking) {
  wait_turns(ada, 3);
  server.crash();
  EXPECT_EQ(count("leftovers"), 3);
  server.settle();
  EXPECT_EQ(count("leftovers"), 0);
  EXPECT_EQ(server.world().living_heroes().at(0)->as_hero().turn, 4);
}

TEST_F(Saving, AJournalIsCutShortByTimeAndByLength) {
  wait_turns(ada, 1);
  server.wait(299);
  EXPECT_EQ(count("journal"), 1);
  server.wait(1);
  EXPECT_EQ(count("journal"), 0);

  for (int i = 0; i < max_entries_between_checkpoints + 5; ++i) ada.act("down {}");
  server.settle();
  EXPECT_EQ(count("journal"), 5);
  EXPECT_EQ(count("snapshots"), 2);
}

TEST_F(Saving, AWorldLeavesMemoryAfterAMinuteAloneAndOpensOnDemand) {
  wait_turns(ada, 3);
  ada.hang_up();
  server.wait(59);
  server.player("Ada").hang_up();
  server.wait(60);
  EXPECT_EQ(openings(), 1);
  EXPECT_EQ(count("journal"), 0);

  FakeClient& guest = server.connect();
  guest.say("list_games {}");
  server.settle();
  EXPECT_EQ(guest.last().game_list().games(0).players(0).name(), "Ada");
  EXPECT_EQ(openings(), 1);

  EXPECT_EQ(server.watcher("Ada").view.status.turn, 4);
  EXPECT_EQ(resume(ada).view.status.standing, Standing::to_move);
  EXPECT_EQ(openings(), 2);
}

TEST_F(Saving, AfterARestartAFriendHasTwentySecondsToComeBack) {
  server.player("Bo");
  server.stop();
  server.start();
  const FakeClient& again = resume(ada);
  server.wait(19);
  EXPECT_FALSE(again.view.party.at(0).stepped_out);
  server.wait(1);
  EXPECT_TRUE(again.view.party.at(0).stepped_out);
}

TEST_F(Saving, ADeathStandsAndIsScoredOnceThoughItsWorldIsGone) {
  while (ada.view.status.standing != Standing::dead) wait_turns(ada, 1);
  server.crash();
  EXPECT_EQ(count("worlds") + count("snapshots") + count("members"), 0);
  EXPECT_EQ(count("scores"), 1);
  const v1::Refusal refusal = resume(ada).last().refusal();
  EXPECT_EQ(refusal.reason(), v1::Refusal::GAME_OVER);
  EXPECT_THAT(refusal.text(),
              HasSubstr(fmt::format("{}, on turn {}. Score: {}.", ada.view.ending.cause,
                                    ada.view.status.turn, ada.view.ending.score)));
}

TEST_F(Saving, ANewConnectionTakesOverFromAHalfOpenOneAtOnce) {
  ada.fall_silent();
  const Instant before = server.runtime.now();
  FakeClient& again = resume(ada);
  wait_turns(again, 1);
  EXPECT_THAT(again.answers(), ElementsAre("1 DONE"));
  EXPECT_EQ(server.runtime.now(), before);

  ada.hang_up();
  server.settle();
  EXPECT_EQ(again.view.status.standing, Standing::to_move) << "the old one's end steps nobody out";
}

enum class Break : std::uint8_t { none, crash, stop, half_open_link, closed_link, long_absence };

struct Step {
  int player = 0;
  std::string action;
  Break then = Break::none;
};

void suffer(Break it, TestServer& server, FakeClient& client) {
  if (it == Break::crash) server.crash();
  if (it == Break::stop) {
    server.stop();
    server.start();
  }
  if (it == Break::half_open_link) client.fall_silent();
  if (it >= Break::closed_link) client.hang_up();
  if (it == Break::long_absence) server.wait(600);
  server.settle();
}

// Returns the state hash after each break. A hero who must wait makes no move, since a break drops
// keys that were typed ahead.
std::vector<std::string> hashes_of(int players, const std::string& seed,
                                   const std::vector<Step>& moves, bool has_breaks) {
  TestServer server;
  std::vector<FakeClient*> party(players);
  const auto connect = [&] {
    for (int i = 0; i < players; ++i) party[i] = &server.player(fmt::format("p{}", i), "w", seed);
  };
  connect();
  std::vector<std::string> hashes;
  for (const auto& [player, action, then] : moves) {
    if (party[player]->view.status.standing == Standing::to_move) party[player]->act(action);
    server.settle();
    if (std::ranges::any_of(party, [](const FakeClient* client) {
          return is_finished(client->view.status.standing);
        }))
      break;
    if (has_breaks && then != Break::none) {
      suffer(then, server, *party[player]);
      connect();
    }
    if (then != Break::none) hashes.push_back(game::state_hash(server.world()));
  }
  return hashes;
}

// In a party, stepping out changes the game, so only a lone hero's connection is closed.
RC_GTEST_PROP(SavingAnywhere, GivesTheSameLaterHashesAsNeverStopping, ()) {
  const int players = any(1, 3);
  const std::string seed = std::to_string(any(0, 1'000));
  std::vector<Step> moves(any(1, 40));
  for (Step& move : moves) {
    move.player = any(0, players - 1);
    move.action = any(0, 3) == 0 ? "search {}" : fmt::format("move: {}", any(1, 8));
    if (any(0, 9) == 0) move.then = static_cast<Break>(any(1, players == 1 ? 5 : 3));
  }
  moves.back().then = Break::crash;
  RC_ASSERT(hashes_of(players, seed, moves, true) == hashes_of(players, seed, moves, false));
}

}  // namespace
}  // namespace warren::service
