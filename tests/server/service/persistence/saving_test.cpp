// Worlds across stops, crashes, idleness and cut links.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/server/test_server.hpp"
#include "game/state/hash.hpp"
#include "support/game/random_games.hpp"

namespace warren {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Saving : public testing::Test {
 protected:
  void wait_turns(FakeClient& client, int turns) {
    for (; turns > 0; --turns) client.act("wait {}");
    host.settle();
  }

  FakeClient& resume(const FakeClient& old) {
    FakeClient& client = host.signed_in(old.view.status.name);
    client.say(fmt::format("play {{ world: 'w' ticket: '{}' }}", old.ticket));
    host.settle();
    return client;
  }

  std::int64_t count(const std::string& table) {
    return host.store.database.number("SELECT count(*) FROM " + table);
  }
  std::int64_t openings() { return host.store.database.number("SELECT token FROM worlds"); }

  FakeHost host;
  FakeClient& ada = host.player("Ada");
};

TEST_F(Saving, ACrashLosesNothingThatWasSeen) {
  wait_turns(ada, 3);
  host.crash();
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
    host.run_without_storing();
    ASSERT_EQ(host.store.jobs_waiting(), 1U);
    host.crash(stored);
    ASSERT_THAT(before.answers(), IsEmpty());

    FakeClient& after = resume(ada);
    after.say(command);
    host.settle();
    EXPECT_THAT(after.answers(), ElementsAre(fmt::format("{} DONE", stored + 1)));
    EXPECT_EQ(after.view.status.turn, before.view.status.turn + 1);
  }
}

TEST_F(Saving, AJourneyThatIsCaughtByACrashIsAnsweredAndNotBegunAgain) {
  const std::string explore = "command { number: 1 journey { explore {} } }";
  ada.say(explore);
  host.run_without_storing();
  host.store.acknowledge_one();
  host.run_without_storing();
  host.crash();

  FakeClient& again = resume(ada);
  again.say(explore);
  again.say("command { number: 2 seen: 1 action { wait {} } }");
  host.settle();
  EXPECT_THAT(again.answers(), ElementsAre("1 DONE", "2 DROPPED"));
  EXPECT_EQ(again.view.status.turn, 2);
}

TEST_F(Saving, AnAnswerIsForgottenOnlyAfter256MoreEvenAcrossAStop) {
  for (int i = 0; i < 257; ++i) ada.act("down {}");
  host.settle();
  host.stop();
  host.start();
  FakeClient& again = resume(ada);
  for (const int number : {1, 2})
    again.say(fmt::format("command {{ number: {} action {{ wait {{}} }} }}", number));
  host.settle();
  EXPECT_THAT(again.answers(), ElementsAre("1 FORGOTTEN", "2 REFUSED"));
}

TEST_F(Saving, ACleanStopLeavesSnapshotsOnly) {
  wait_turns(ada, 3);
  EXPECT_EQ(count("journal"), 3);
  host.stop();
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::SERVER_STOPPING);
  EXPECT_EQ(count("journal"), 0);
  EXPECT_EQ(host.world().living_heroes().at(0)->as_hero().turn, 4);
}

TEST_F(Saving, AJournalIsRecoveredAtTheStartWithNobodyAsking) {
  wait_turns(ada, 3);
  host.crash();
  EXPECT_EQ(count("leftovers"), 3);
  host.settle();
  EXPECT_EQ(count("leftovers"), 0);
  EXPECT_EQ(host.world().living_heroes().at(0)->as_hero().turn, 4);
}

TEST_F(Saving, AJournalIsCutShortByTimeAndByLength) {
  wait_turns(ada, 1);
  host.wait(299);
  EXPECT_EQ(count("journal"), 1);
  host.wait(1);
  EXPECT_EQ(count("journal"), 0);

  for (int i = 0; i < max_entries_between_checkpoints + 5; ++i) ada.act("down {}");
  host.settle();
  EXPECT_EQ(count("journal"), 5);
  EXPECT_EQ(count("snapshots"), 2);
}

TEST_F(Saving, AWorldLeavesMemoryAfterAMinuteAloneAndOpensOnDemand) {
  wait_turns(ada, 3);
  ada.hang_up();
  host.wait(59);
  host.player("Ada").hang_up();
  host.wait(60);
  EXPECT_EQ(openings(), 1);
  EXPECT_EQ(count("journal"), 0);

  FakeClient& visitor = host.connect();
  visitor.say("list_games {}");
  host.settle();
  EXPECT_EQ(visitor.last().game_list().games(0).players(0).name(), "Ada");
  EXPECT_EQ(openings(), 1);

  EXPECT_EQ(host.watcher("Ada").view.status.turn, 4);
  EXPECT_EQ(resume(ada).view.status.standing, Standing::to_move);
  EXPECT_EQ(openings(), 2);
}

TEST_F(Saving, AfterARestartAFriendHasTwentySecondsToComeBack) {
  host.player("Bo");
  host.stop();
  host.start();
  const FakeClient& again = resume(ada);
  host.wait(19);
  EXPECT_FALSE(again.view.party.at(0).stepped_out);
  host.wait(1);
  EXPECT_TRUE(again.view.party.at(0).stepped_out);
}

TEST_F(Saving, ADeathStandsAndIsScoredOnceThoughItsWorldIsGone) {
  while (ada.view.status.standing != Standing::dead) wait_turns(ada, 1);
  host.crash();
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
  const Instant before = host.machine.now();
  FakeClient& again = resume(ada);
  wait_turns(again, 1);
  EXPECT_THAT(again.answers(), ElementsAre("1 DONE"));
  EXPECT_EQ(host.machine.now(), before);

  ada.hang_up();
  host.settle();
  EXPECT_EQ(again.view.status.standing, Standing::to_move) << "the old one's end steps nobody out";
}

enum class Break : std::uint8_t { none, crash, stop, half_open_link, closed_link, long_absence };

struct Step {
  int player = 0;
  std::string action;
  Break then = Break::none;
};

void suffer(Break it, FakeHost& host, FakeClient& client) {
  if (it == Break::crash) host.crash();
  if (it == Break::stop) {
    host.stop();
    host.start();
  }
  if (it == Break::half_open_link) client.fall_silent();
  if (it >= Break::closed_link) client.hang_up();
  if (it == Break::long_absence) host.wait(600);
  host.settle();
}

// The state hash after each break. A hero who must wait makes none, since keys typed ahead are
// dropped.
std::vector<std::string> hashes_of(int players, const std::string& seed,
                                   const std::vector<Step>& moves, bool has_breaks) {
  FakeHost host;
  std::vector<FakeClient*> party(players);
  const auto connect = [&] {
    for (int i = 0; i < players; ++i) party[i] = &host.player(fmt::format("p{}", i), "w", seed);
  };
  connect();
  std::vector<std::string> hashes;
  for (const auto& [player, action, then] : moves) {
    if (party[player]->view.status.standing == Standing::to_move) party[player]->act(action);
    host.settle();
    if (std::ranges::any_of(party, [](const FakeClient* client) {
          return is_finished(client->view.status.standing);
        }))
      break;
    if (has_breaks && then != Break::none) {
      suffer(then, host, *party[player]);
      connect();
    }
    if (then != Break::none) hashes.push_back(state_hash(host.world()));
  }
  return hashes;
}

// In company, stepping out is a real event, so only a lone hero's link is closed.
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
}  // namespace warren
