// Two servers on one PostgreSQL store.
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "maintenance/backup.hpp"
#include "save/snapshot.hpp"
#include "store/postgres/copying.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "store/tables.hpp"
#include "support/server/store_fixture.hpp"
#include "warren/v1/watching.pb.h"

namespace warren::store {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SharedStore : public testing::Test {
 protected:
  static ClusterUpdate heartbeat(StoreUser& server, ClusterHeartbeat report = {}) {
    report.address = "here";
    report.lease = 1h;
    return server.call<ClusterUpdate>(&Store::send_heartbeat, report);
  }

  void pass_time(const std::string& interval) {
    PostgresDatabase(postgres.url())
        .execute("UPDATE servers SET expires = expires - ?::interval", {interval});
  }

  Postgres postgres;
  StoreUser one{postgres.url(), 1};
  StoreUser two{postgres.url(), 2};
};

TEST_F(SharedStore, AServerOwnsAWorldUntilTheLeaseRunsOutAndIsThenFencedOff) {
  heartbeat(one);
  const Lease lease = one.create_world(7, "w");
  EXPECT_TRUE(two.open(lease)->is_held_elsewhere);
  EXPECT_EQ(one.change({.lease = lease, .record = StoredRecord{2, "in time"}}), WriteResult::done);
  pass_time("1 hour");
  EXPECT_THAT(two.open(lease)->journal, ElementsAre(StoredRecord{2, "in time"}));
  EXPECT_EQ(one.change({.lease = lease, .record = StoredRecord{3, "late"}}), WriteResult::stale);
}

TEST_F(SharedStore, AnEndingIsConfirmedOnlyToTheServerThatStoredIt) {
  const Lease old = one.create_world(7, "w");
  const Lease current = two.open(old)->lease;
  EXPECT_EQ(two.change({.lease = current, .ends = true}), WriteResult::done);
  EXPECT_EQ(two.change({.lease = current, .ends = true}), WriteResult::done);
  EXPECT_EQ(one.change({.lease = old, .ends = true}), WriteResult::stale);
}

TEST_F(SharedStore, ARestoreGivesOutNoTokenThatAFrozenServerMayHold) {
  const TempHome home;
  const settings::Settings settings{.store = postgres.url(), .data = home.path() / "data"};
  const Lease backed_up = one.create_world(7, "w");
  std::ignore = maintenance::back_up(settings, home.path() / "backup.db", IfPresent::keep);
  const Lease frozen = one.open(backed_up)->lease;
  std::ignore = maintenance::restore(home.path() / "backup.db", settings);
  EXPECT_GT(two.open(backed_up)->lease.token, frozen.token);
  EXPECT_EQ(one.change({.lease = frozen, .record = StoredRecord{2, "late"}}), WriteResult::stale);
}

TEST_F(SharedStore, ANewReleaseWaitsForTheOldOnesToStop) {
  const TempHome home;
  heartbeat(one);
  const auto upgrade = [&] {
    return postgres::open(postgres.url(), {}, save::rules_version + 1, home.path());
  };
  EXPECT_THAT(upgrade, testing::ThrowsMessage<DatabaseError>(HasSubstr("Stop them all first")));
  pass_time("1 hour");
  EXPECT_EQ(postgres::versions_of(*upgrade()).rules, save::rules_version + 1);
  EXPECT_TRUE(std::filesystem::exists(home.path() / "before-upgrade-1.db"));
}

TEST_F(SharedStore, AWorldThatLeavesMemoryIsFreeAtOnce) {
  heartbeat(one);
  const Lease lease = one.create_world(7, "w");
  heartbeat(one, {.world_statuses = {{lease.world, std::nullopt}}});
  EXPECT_FALSE(two.open(lease)->is_held_elsewhere);
}

TEST_F(SharedStore, TheWorldsOfAServerThatIsLongGoneAreAdopted) {
  heartbeat(one);
  const Lease lease = one.create_world(7, "w");
  pass_time("2 hours");
  EXPECT_THAT(heartbeat(two).adopted, IsEmpty());
  pass_time("4 hours");
  EXPECT_THAT(heartbeat(two).adopted, ElementsAre(lease.world));
}

TEST_F(SharedStore, EachHearsOnceOfWhatTheOtherHasDone) {
  ClusterUpdate update = heartbeat(two);
  const Lease lease = one.create_world(7, "w");
  heartbeat(one, {.world_statuses = {{lease.world, "a scene"}}, .notices = {"hear this"}});
  update = heartbeat(two, {.last_cursor = update.cursor});
  EXPECT_THAT(update.peers, ElementsAre(testing::Pair(ServerId{1}, "here")));
  EXPECT_THAT(update.notices, ElementsAre("hear this"));
  EXPECT_THAT(update.worlds,
              ElementsAre(testing::FieldsAre(testing::_, false, ServerId{1}, 1, "a scene")));

  one.change({.lease = lease, .ends = true});
  update = heartbeat(two, {.last_cursor = update.cursor});
  EXPECT_THAT(update.notices, IsEmpty());
  EXPECT_THAT(update.worlds, ElementsAre(testing::Field(&WorldPlacement::has_ended, true)));
}

TEST_F(SharedStore, AConnectionThatIsLostIsMadeAgain) {
  PostgresDatabase database(postgres.url());
  const std::vector jobs{
      DatabaseJob{[](Database& it) { it.query("SELECT count(*) FROM accounts"); }}};
  const auto works = [&] { return !run_in_one_transaction(database, jobs).at(0); };
  EXPECT_TRUE(works());
  postgres.crash();
  EXPECT_FALSE(works());
  postgres.start();
  EXPECT_TRUE(eventually(works));
}

// Transaction ids go back when a dump is loaded into a new PostgreSQL server.
TEST_F(SharedStore, NoOldNoticeComesAgainAndNoChangeIsMissedWhenTransactionIdsGoBack) {
  PostgresDatabase database(postgres.url());
  const Lease lease = one.create_world(7, "w");
  heartbeat(one, {.notices = {"an old kick"}});
  for (const std::string table : {"notices", "changes"})
    database.run_script("UPDATE " + table + " SET stamp = txid_current() + 20");
  ClusterUpdate update = heartbeat(two);
  for (int round = 0; round < 30; ++round) {
    update = heartbeat(two, {.last_cursor = update.cursor});
    EXPECT_THAT(update.notices, IsEmpty());
    EXPECT_TRUE(round == 0 || update.worlds.empty());
  }

  one.change({.lease = lease, .ends = true});
  heartbeat(one, {.notices = {"a new kick"}});
  update = heartbeat(two, {.last_cursor = "1 900000 900000:900000:"});
  EXPECT_THAT(update.notices, ElementsAre("a new kick"));
  EXPECT_THAT(update.worlds, ElementsAre(testing::Field(&WorldPlacement::has_ended, true)));
}

TEST_F(SharedStore, OfTwoDatabaseServersOnlyTheOneThatTakesWritesIsUsed) {
  Postgres other;
  const auto set_read_only = [](const Postgres& server, const std::string& value) {
    const std::string url = server.url() + "?target_session_attrs=any";
    PostgresDatabase(url).run_script("ALTER SYSTEM SET default_transaction_read_only = " + value);
    PostgresDatabase(url).query("SELECT pg_reload_conf()");
    ASSERT_TRUE(eventually([&] {
      return PostgresDatabase(url).query("SHOW transaction_read_only").at(0).at(0).bytes == value;
    }));
  };
  const auto host_of = [](const Postgres& server) {
    const std::size_t start = server.url().find('@') + 1;
    return server.url().substr(start, server.url().rfind('/') - start);
  };
  set_read_only(other, "on");
  PostgresDatabase database("postgresql://warren@" + host_of(other) + "," + host_of(postgres) +
                            "/postgres");
  const std::vector jobs{
      DatabaseJob{[](Database& it) { it.query("CREATE TABLE IF NOT EXISTS public.t (n INT)"); }}};
  const auto writes = [&] { return !run_in_one_transaction(database, jobs).at(0); };
  EXPECT_TRUE(writes());

  postgres.crash();
  for (int tries = 0; tries < 3; ++tries) EXPECT_FALSE(writes());
  postgres.start();
  EXPECT_TRUE(eventually(writes));

  set_read_only(postgres, "on");
  set_read_only(other, "off");
  EXPECT_TRUE(eventually([&] {
    return writes() && PostgresDatabase(other.url())
                               .query_number("SELECT to_regclass('public.t') IS NOT NULL") != 0;
  }));
}

TEST_F(SharedStore, ADatabaseServerThatVanishesIsGivenUpWithinSeconds) {
  std::vector<int> waits;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    const auto option = [descriptor = std::stoi(entry.path().filename())](int name) {
      int value = 0;
      socklen_t size = sizeof value;
      return getsockopt(descriptor, IPPROTO_TCP, name, &value, &size) == 0 ? value : 0;
    };
    if (option(TCP_USER_TIMEOUT) > 0)
      waits.push_back(option(TCP_KEEPIDLE) + option(TCP_KEEPCNT) * option(TCP_KEEPINTVL));
  }
  EXPECT_THAT(waits, ElementsAre(10, 10));
}

TEST_F(SharedStore, AnEmptiedDatabaseIsNotServedAsANewServer) {
  PostgresDatabase(postgres.url()).run_script("DROP SCHEMA warren CASCADE");
  EXPECT_THAT([&] { one.reopen(); },
              testing::ThrowsMessage<DatabaseError>(HasSubstr("missing or empty")));
}

TEST(PostgresMigration, ARecordingFromTheFirstReleaseIsGivenItsAccount) {
  const Postgres server;
  const TempHome home;
  PostgresDatabase database(server.url());
  postgres::migrate(database, 2, 4);
  v1::Index index;
  index.set_recording("abc");
  index.set_player("Zoë");
  database.execute("INSERT INTO accounts VALUES ('zoë', 'Zoë', 1, '', '', 0)");
  database.execute("INSERT INTO recordings VALUES (1, 'abc', 7, 0, 0, ?)",
                   {Database::Blob{index.SerializeAsString()}});
  database.execute("INSERT INTO segments VALUES (1, 1, 2, 1, 0, 'four')");

  static_cast<void>(postgres::open(server.url(), {}, save::rules_version, home.path()));
  EXPECT_EQ(database.query_number("SELECT bytes FROM recorded_by_origin WHERE origin = 'zoë'"), 4);
  tables::delete_account(database, "zoë");
  EXPECT_EQ(database.query_number("SELECT count(*) FROM recordings"), 0);
}

TEST(PostgresMigration, OldScoresAreClassicAndACopyKeepsEachQuestAndChallenge) {
  const Postgres server;
  const TempHome home;
  PostgresDatabase database(server.url());
  postgres::migrate(database, 2, 4);
  database.run_script(R"sql(
      INSERT INTO scores VALUES
        ('old', 'ada', 'Ada', 'W', 'rogue', 'Killed', 5, 1, 1, 1, 1, 0, 1, 9, '', 1, 'r', ''))sql");
  static_cast<void>(postgres::open(server.url(), {}, save::rules_version, home.path()));
  const Score score{.ticket = "new", .quest = "short", .challenges = {"famine", "horde"}};
  tables::add_score(database, WorldId{2}, score);

  SqliteDatabase file(":memory:");
  const std::string certificate = postgres::copy_out(database, file);
  postgres::copy_in(file, database, certificate);
  EXPECT_EQ(tables::find_score(database, "old").value().quest, "classic");
  EXPECT_EQ(tables::find_score(database, "new"), score);
}

TEST(PostgresUrl, OneThatIsMistypedIsRefusedWithoutAWordOfItsPassword) {
  for (const std::string password :
       {"open@sesame", "sesame/open", "12/sesame", "a@b:sesame", "%sesame"}) {
    EXPECT_THAT(
        [&] {
          return PostgresDatabase("postgresql://me:" + password + "@127.0.0.1:1/w").is_shared();
        },
        testing::ThrowsMessage<DatabaseError>(
            testing::AllOf(HasSubstr("%40"), testing::Not(HasSubstr("sesame")))));
  }
}

}  // namespace
}  // namespace warren::store
