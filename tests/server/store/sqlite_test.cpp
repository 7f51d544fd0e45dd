// What only the SQLite store does: migrations, grouped commits and syncing.
#include <atomic>
#include <semaphore>

#include <gmock/gmock.h>

#include "store/sql_store.hpp"
#include "store/sqlite/periodic_sync.hpp"
#include "store/sqlite/schema.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "store/tables.hpp"

namespace warren::store {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string_view> with_a_further_step(std::string_view step) {
  std::vector<std::string_view> steps(migrations().begin(), migrations().end());
  steps.push_back(step);
  return steps;
}

class Schema : public testing::Test {
 protected:
  Schema() {
    migrate(database, 1);
    database.run_script("UPDATE server SET accounts = 7");
  }

  SqliteDatabase database{":memory:"};
};

TEST_F(Schema, OnlyTheStepsThatAreLackingAreTaken) {
  const auto steps = with_a_further_step("UPDATE server SET accounts = accounts + 1");
  migrate(database, 1, steps);
  migrate(database, 1, steps);
  EXPECT_EQ(database.query_number("SELECT accounts FROM server"), 8);
}

TEST(Migration, WorldsAndScoresFromBeforeThereWereKindsAreOpenAndRanked) {
  SqliteDatabase database(":memory:");
  migrate(database, 1, migrations().first(1));
  database.run_script(R"sql(
      INSERT INTO worlds VALUES (1, 'w', 'W', 1, NULL);
      INSERT INTO scores VALUES ('t', 'ada', 'Ada', 'W', 'rogue', 'Killed', 5, 1, 1, 1, 1, 0, 1, 9))sql");
  migrate(database, 1);
  EXPECT_EQ(tables::list_worlds(database).at(0).access, WorldAccess{});
  EXPECT_EQ(tables::list_scores(database, {}, 9).at(0).score.name, "Ada");
  EXPECT_EQ(tables::load_daily(database, {}).secret.size(), 32U);
}

TEST(Migration, ScoresFromTheFirstReleaseAreClassicAndStayInTheirTables) {
  SqliteDatabase database(":memory:");
  migrate(database, 2, migrations().first(4));
  database.run_script(R"sql(
      INSERT INTO scores VALUES
        ('t', 'ada', 'Ada', 'W', 'rogue', 'Killed', 5, 1, 1, 1, 1, 0, 1, 9, '', 1, 'r', ''),
        ('u', 'bo', 'Bo', 'D', 'rogue', 'Killed', 5, 1, 1, 1, 1, 0, 1, 9, '2027-01-31', 2, 's', ''))sql");
  migrate(database, 2);
  EXPECT_EQ(tables::list_scores(database, {.quest = "classic"}, 9).at(0).score.name, "Ada");
  const Score daily = tables::list_scores(database, {.day = "2027-01-31"}, 9).at(0).score;
  EXPECT_EQ(daily.quest, "classic");
  EXPECT_THAT(daily.challenges, testing::IsEmpty());
}

TEST_F(Schema, AStepThatFailsLeavesNothingOfItself) {
  EXPECT_THROW(migrate(database, 1, with_a_further_step("DELETE FROM server; nonsense")),
               DatabaseError);
  EXPECT_EQ(database.query_number("SELECT accounts FROM server"), 7);
  EXPECT_EQ(database.query_number("PRAGMA user_version"), std::ssize(migrations()));
}

TEST_F(Schema, WhatALaterReleaseHasUsedIsRefused) {
  migrate(database, 2);
  EXPECT_THAT([&] { migrate(database, 1); },
              ThrowsMessage<DatabaseError>(HasSubstr("rules version is 2")));
  migrate(database, 2, with_a_further_step("SELECT 1"));
  EXPECT_THAT([&] { migrate(database, 2); },
              ThrowsMessage<DatabaseError>(HasSubstr("newer release")));
}

TEST_F(Schema, SomebodyElsesDatabaseIsRefused) {
  SqliteDatabase other(":memory:");
  other.run_script("CREATE TABLE recipes (name)");
  EXPECT_THAT([&] { migrate(other, 1); },
              ThrowsMessage<DatabaseError>(HasSubstr("not a database of Warren's")));
}

TEST(GroupCommit, AJobThatFailsLeavesNothingAndFailsNoOther) {
  SqliteDatabase database(":memory:");
  database.run_script("CREATE TABLE sums (n)");
  const auto job = [](const std::string& sql) {
    return DatabaseJob{[sql](Database& it) { it.run_script(sql); }};
  };
  const std::vector jobs{job("INSERT INTO sums VALUES (1)"),
                         job("INSERT INTO sums VALUES (10); nonsense"),
                         job("INSERT INTO sums VALUES (100)")};
  EXPECT_THAT(run_in_one_transaction(database, jobs),
              ElementsAre(std::nullopt, testing::Optional(HasSubstr("nonsense")), std::nullopt));
  EXPECT_EQ(database.query_number("SELECT sum(n) FROM sums"), 101);
}

TEST_F(Schema, TheJournalIsCutALittleAtATimeAndNeverWhereItIsNeeded) {
  DiskBudget budget;
  const auto write = [&](std::int64_t world, WorldChange change) {
    change.lease = {WorldId{world}, 1};
    change.new_name = std::to_string(world);
    ASSERT_EQ(tables::change_world(database, budget, change), WriteResult::done);
  };
  const auto rows = [&] { return database.query_number("SELECT count(*) FROM journal"); };
  for (std::uint64_t number = 1; number <= 6'000; ++number)
    write(1, {.record = StoredRecord{number, "r"}});
  write(2, {.record = StoredRecord{1, "needed"}});
  write(1, {.snapshot = StoredRecord{6'000, "s"}});
  EXPECT_EQ(rows(), 2'001);
  write(1, {.snapshot = StoredRecord{6'000, "s"}});
  EXPECT_EQ(rows(), 1);
  EXPECT_THAT(tables::open_world(database, WorldId{2})->journal,
              ElementsAre(StoredRecord{1, "needed"}));
}

TEST(PeriodicSync, SyncsOnceForManyWritesAndNotAtAllForNone) {
  for (const int writes : {0, 100}) {
    int syncs = 0;
    {
      PeriodicSync periodic(std::chrono::hours(1), [&] { return ++syncs > 0; });
      for (int i = 0; i < writes; ++i) periodic.mark_dirty();
    }
    EXPECT_EQ(syncs, writes == 0 ? 0 : 1);
  }
}

TEST(PeriodicSync, SyncsUnaskedAndAgainAfterAFailure) {
  std::binary_semaphore succeeded(0);
  std::atomic<int> tries = 0;
  PeriodicSync periodic(std::chrono::milliseconds(1), [&] {
    if (++tries == 1) return false;
    succeeded.release();
    return true;
  });
  periodic.mark_dirty();
  EXPECT_TRUE(succeeded.try_acquire_for(std::chrono::minutes(1)));
  EXPECT_EQ(tries, 2);
}

}  // namespace
}  // namespace warren::store
