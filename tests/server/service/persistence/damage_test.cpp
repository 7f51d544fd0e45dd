// Corrupt records, full disks, lost leases and bugs: each stays in its own world.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "save/journal.hpp"
#include "support/proto_text.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Damage : public testing::Test {
 protected:
  Damage() {
    wait_turns(ada, 5);
    wait_turns(stranger, 2);
  }

  void wait_turns(FakeClient& client, int turns) {
    for (; turns > 0; --turns) client.act("wait {}");
    server.settle();
  }

  // Overwrites a stored record. The world's creation is record 1, so record N is the move that
  // begins turn N.
  void replace(const std::string& table, std::int64_t number, const std::string& bytes) {
    ASSERT_TRUE(database.execute(fmt::format("UPDATE {} SET bytes = ? WHERE number = ? AND world = "
                                             "(SELECT id FROM worlds WHERE name = 'w')",
                                             table),
                                 {store::Database::Blob{bytes}, number}));
  }

  void rewrite_record(std::int64_t number, const std::function<void(v1::JournalRecord&)>& edit) {
    v1::JournalRecord record =
        save::parse_record(server.store.stored("w").journal.at(number - 2).bytes).value();
    edit(record);
    replace("journal", number, save::serialize_with_checksum(record));
  }

  void expect_setback_to(int turn, const std::string& cause) {
    server.crash();
    const FakeClient& again = server.player("Ada");
    EXPECT_EQ(again.view.status.turn, turn);
    EXPECT_THAT(again.note(), AllOf(HasSubstr("set back to 2030-01-01"),
                                    HasSubstr(fmt::format("about {} move", 6 - turn))));
    EXPECT_THAT(database.query("SELECT cause FROM damaged").at(0).at(0).bytes, HasSubstr(cause));
    expect_the_other_world_whole();

    const std::int64_t kept = database.query_number("SELECT count(*) FROM damaged");
    server.crash();
    EXPECT_EQ(server.player("Ada").view.status.turn, turn);
    EXPECT_EQ(database.query_number("SELECT count(*) FROM damaged"), kept)
        << "it is dealt with once";
  }

  void expect_hold(const std::string& cause) {
    const std::vector<store::StoredRecord> journal = server.store.stored("w").journal;
    server.crash();
    EXPECT_THAT(server.player("Ada").last().refusal().text(),
                AllOf(HasSubstr("is safe"), HasSubstr(cause)));
    EXPECT_EQ(server.store.stored("w").journal, journal);
    expect_the_other_world_whole();
  }

  void expect_the_other_world_whole() {
    const FakeClient& again = server.player("Cy", "other");
    EXPECT_EQ(again.view.status.turn, 3);
    EXPECT_EQ(again.note(), "");
  }

  TestServer server;
  store::Database& database = server.store.database;
  FakeClient& ada = server.player("Ada");
  FakeClient& stranger = server.player("Cy", "other");
};

TEST_F(Damage, ACorruptRecordSetsItsWorldBackAndIsKept) {
  replace("journal", 4, "garbage that was once a record");
  expect_setback_to(3, "journal record 4 is corrupt");
  EXPECT_EQ(database.query_number("SELECT number FROM damaged WHERE bytes = ?",
                                  {store::Database::Blob{"garbage that was once a record"}}),
            4);
  EXPECT_EQ(database.query_number("SELECT count(*) FROM damaged WHERE kind = 'journal'"), 5);
}

TEST_F(Damage, AMissingRecordSetsItsWorldBack) {
  database.run_script("DELETE FROM journal WHERE number = 5");
  expect_setback_to(4, "journal record 5 is missing");
}

TEST_F(Damage, AWholeRecordThatRollsDifferentlyHoldsItsWorld) {
  rewrite_record(6, [](v1::JournalRecord& record) { record.mutable_entries(0)->set_draws(1); });
  expect_hold("now rolls differently");
}

TEST_F(Damage, ACommandThatTheRulesNowRefuseHoldsItsWorld) {
  rewrite_record(3, [](v1::JournalRecord& record) {
    record.mutable_entries(0)->mutable_act()->mutable_down();
  });
  expect_hold("the rules refuse");
}

TEST_F(Damage, AWrongHashHoldsItsWorld) {
  const std::string last = game::state_hash(server.world());
  for (const int number : {6, 5})
    rewrite_record(number, [&](v1::JournalRecord& record) { record.set_hash(last); });
  expect_hold("record 5 ends in another state");
}

TEST_F(Damage, ALongJournalCarriesHashes) {
  for (int i = 0; i < entries_between_hashes; ++i) ada.act("down {}");
  server.settle();
  std::vector<std::string> hashes;
  for (const store::StoredRecord& record : server.store.stored("w").journal) {
    if (const std::string hash = save::parse_record(record.bytes)->hash(); !hash.empty())
      hashes.push_back(hash);
  }
  EXPECT_THAT(hashes, ElementsAre(game::state_hash(server.world())));
}

TEST_F(Damage, ACorruptSnapshotGivesWayToTheOneBefore) {
  server.wait(300);
  replace("snapshots", 6, "garbage");
  expect_setback_to(1, "snapshot 6 cannot be opened");
}

TEST_F(Damage, NoChangedByteOfARecordGoesUnnoticed) {
  const std::string whole = server.store.stored("w").journal.at(0).bytes;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= 1;
    EXPECT_FALSE(save::parse_record(changed));
    EXPECT_FALSE(save::parse_record(whole.substr(0, at)));
  }
}

TEST_F(Damage, AWorldWithNothingGoodLeftIsSetAsideAndItsNameFreed) {
  server.stop();
  for (const int number : {1, 6}) replace("snapshots", number, "garbage");
  server.start();
  EXPECT_THAT(server.player("Ada").last().refusal().text(), HasSubstr("damaged beyond repair"));
  EXPECT_EQ(database.query_number("SELECT count(*) FROM damaged"), 2);
  EXPECT_EQ(server.player("Ada").view.status.turn, 1);
  expect_the_other_world_whole();
}

TEST_F(Damage, AWholeSnapshotThatCannotBeOpenedIsLeftForAReleaseThatCan) {
  server.stop();
  const store::StoredRecord newest = server.store.stored("w").snapshots.at(0);
  v1::Checkpoint checkpoint = save::parse_checkpoint(newest.bytes).value();
  checkpoint.set_world("beyond us");
  replace("snapshots", static_cast<std::int64_t>(newest.number),
          save::serialize_with_checksum(checkpoint));
  server.start();
  EXPECT_THAT(server.player("Ada").last().refusal().text(), HasSubstr("is safe"));
  EXPECT_EQ(server.store.stored("w").snapshots.size(), 2U);
}

TEST_F(Damage, APauseHoldsNoConnection) {
  FakeClient& bo = server.player("Bo");
  FakeClient& laptop = server.signed_in("Ada");
  server.store.is_full = true;
  ada.act("wait {}");
  server.run_without_storing();
  bo.say("leave {}");
  server.settle();
  EXPECT_TRUE(bo.last().has_left());
  for (const char* request : {"play { world: 'w' }", "play { world: 'w' }", "ping {}"})
    laptop.say(request);
  server.settle();
  EXPECT_TRUE(laptop.last().has_pong());

  server.store.is_full = false;
  server.wait(1);
  EXPECT_TRUE(bo.last().has_left()) << "nothing more comes from a world that has been left";
  EXPECT_TRUE(ada.is_connected());
}

TEST_F(Damage, AFullDiskPausesPlayWhichGoesOnByItself) {
  const FakeClient& watcher = server.watcher("Ada");
  server.store.is_full = true;
  ada.heard.clear();
  wait_turns(ada, 2);
  ada.say("ping {}");
  server.wait(100);
  EXPECT_THAT(ada.heard.at(0).pause().text(), HasSubstr("cannot save"));
  EXPECT_THAT(watcher.last().pause().text(), HasSubstr("cannot save"));
  EXPECT_THAT(ada.answers(), ElementsAre("7 DROPPED"));
  EXPECT_TRUE(ada.last().has_pong());
  EXPECT_EQ(ada.view.status.turn, 6);
  EXPECT_EQ(server.player("Ada").last().refusal().reason(), v1::Refusal::UNAVAILABLE);
  EXPECT_EQ(server.signed_in("New").last().refusal().reason(), v1::Refusal::UNAVAILABLE);
  EXPECT_EQ(server.lobby().paused_worlds(), 1);

  server.store.is_full = false;
  server.wait(1);
  EXPECT_EQ(server.lobby().paused_worlds(), 0);
  EXPECT_THAT(ada.answers(), ElementsAre("7 DROPPED", "6 DONE"));
  EXPECT_EQ(ada.view.status.turn, 7);
  EXPECT_EQ(one_line(ada.heard.at(3)), "pause { }");
}

TEST_F(Damage, NobodyIsIdleDuringAPause) {
  const FakeClient& bo = server.player("Bo");
  server.store.is_full = true;
  wait_turns(ada, 1);
  server.wait(600);
  server.store.is_full = false;
  server.wait(1);
  server.wait(59);
  EXPECT_NE(bo.view.status.standing, Standing::stepped_out);
  EXPECT_NE(ada.view.status.standing, Standing::stepped_out);
}

TEST_F(Damage, AServerWithAFullDiskStillStops) {
  server.store.is_full = true;
  wait_turns(ada, 1);
  server.stop();
  server.store.is_full = false;
  server.start();
  EXPECT_EQ(server.player("Ada").view.status.turn, 6);
}

TEST_F(Damage, AWriterWhoseLeaseHasBeenTakenShowsNothingMore) {
  database.run_script("UPDATE worlds SET token = token + 1 WHERE name = 'w'");
  wait_turns(ada, 1);
  EXPECT_EQ(ada.view.status.turn, 6);
  EXPECT_EQ(ada.last().goodbye().reason(), v1::Goodbye::WORLD_MOVED);
  EXPECT_EQ(server.player("Ada").view.status.turn, 6);
}

// The first call of now() is the session's. Each later one is another point in the world's work.
TEST_F(Damage, ABugAtAnyPointOfAMoveStopsThatWorldAloneAsItWasLastSeen) {
  const std::string seen = game::state_hash(server.world());
  int failures = 0;
  for (int calls = 2;; ++calls) {
    FakeClient& player = server.player("Ada");
    server.runtime.calls_until_fault = calls;
    player.act("wait {}");
    server.run_without_storing();
    if (std::exchange(server.runtime.calls_until_fault, 0) > 0) break;
    server.settle();
    ++failures;
    EXPECT_EQ(player.last().goodbye().reason(), v1::Goodbye::WORLD_FAILED);
    EXPECT_THAT(player.answers(), IsEmpty());
    EXPECT_EQ(game::state_hash(server.world()), seen);
    EXPECT_THAT(server.store.stored("w").journal, IsEmpty());
  }
  EXPECT_GE(failures, 4);
  wait_turns(stranger, 1);
  EXPECT_EQ(stranger.view.status.turn, 4);
}

TEST_F(Damage, ABugWhileOpeningDoesNotLoop) {
  server.crash();
  server.run_without_storing();
  server.runtime.calls_until_fault = 1;
  server.settle();
  server.wait(3'600);
  EXPECT_EQ(server.runtime.calls_until_fault, 0);
  EXPECT_EQ(database.query_number("SELECT max(token) FROM worlds"), 2);
  EXPECT_EQ(server.player("Ada").view.status.turn, 6);
  expect_the_other_world_whole();
}

TEST_F(Damage, ABugWhileCreatingAWorldLeavesTheNameFree) {
  FakeClient& bo = server.signed_in("Bo");
  server.runtime.calls_until_fault = 5;  // Skips the calls by the session and the lobby.
  bo.say("play { world: 'new' }");
  server.settle();
  EXPECT_EQ(bo.last().goodbye().reason(), v1::Goodbye::WORLD_FAILED);
  EXPECT_EQ(server.player("Bo", "new").view.status.turn, 1);
}

}  // namespace
}  // namespace warren::service
