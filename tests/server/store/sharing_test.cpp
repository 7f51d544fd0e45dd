// Two servers on one PostgreSQL store.
#include "server/store/stored.hpp"
#include "store/backup.hpp"
#include "wire/tls.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Sharing : public testing::Test {
 protected:
  static Circular check_in(StoreUser& server, CheckIn report = {}) {
    report.address = "here";
    report.lease = 1h;
    return server.call<Circular>(&Store::check_in, report);
  }

  void pass_time(const std::string& interval) {
    PostgresDatabase(postgres.url())
        .change("UPDATE servers SET expires = expires - ?::interval", {interval});
  }

  Postgres postgres;
  StoreUser one{postgres.url(), 1};
  StoreUser two{postgres.url(), 2};
};

TEST_F(Sharing, AWorldIsItsServersUntilTheLeaseRunsOutAndThenThatIsFencedOff) {
  check_in(one);
  const Lease lease = one.found(7, "w");
  EXPECT_TRUE(two.open(lease)->is_held_elsewhere);
  EXPECT_EQ(one.change({.lease = lease, .record = Record{2, "in time"}}), Written::done);
  pass_time("1 hour");
  EXPECT_THAT(two.open(lease)->journal, ElementsAre(Record{2, "in time"}));
  EXPECT_EQ(one.change({.lease = lease, .record = Record{3, "late"}}), Written::stale);
}

TEST_F(Sharing, AnEndingIsConfirmedOnlyToTheServerThatStoredIt) {
  const Lease old = one.found(7, "w");
  const Lease current = two.open(old)->lease;
  EXPECT_EQ(two.change({.lease = current, .ends = true}), Written::done);
  EXPECT_EQ(two.change({.lease = current, .ends = true}), Written::done);
  EXPECT_EQ(one.change({.lease = old, .ends = true}), Written::stale);
}

TEST_F(Sharing, ARestoreGivesOutNoTokenThatAFrozenServerMayHold) {
  const Home home;
  const DataPlace place{home.path() / "data", postgres.url()};
  const Lease backed_up = one.found(7, "w");
  std::ignore =
      back_up(place, home.path() / "backup.db", IfPresent::keep, make_key_and_certificate());
  const Lease frozen = one.open(backed_up)->lease;
  std::ignore = restore(home.path() / "backup.db", place, 1);
  EXPECT_GT(two.open(backed_up)->lease.token, frozen.token);
  EXPECT_EQ(one.change({.lease = frozen, .record = Record{2, "late"}}), Written::stale);
}

TEST_F(Sharing, ANewReleaseWaitsForTheOldOnesToStop) {
  const Home home;
  check_in(one);
  const auto upgrade = [&] { return postgres::open(postgres.url(), {}, 2, home.path()); };
  EXPECT_THAT(upgrade, testing::ThrowsMessage<DatabaseError>(HasSubstr("Stop them all first")));
  pass_time("1 hour");
  EXPECT_EQ(postgres::versions_of(*upgrade()).rules, 2);
  EXPECT_TRUE(std::filesystem::exists(home.path() / "before-upgrade-1.db"));
}

TEST_F(Sharing, AWorldThatLeavesMemoryIsFreeAtOnce) {
  check_in(one);
  const Lease lease = one.found(7, "w");
  check_in(one, {.scenes = {{lease.world, std::nullopt}}});
  EXPECT_FALSE(two.open(lease)->is_held_elsewhere);
}

TEST_F(Sharing, TheWorldsOfAServerThatIsLongGoneAreAdopted) {
  check_in(one);
  const Lease lease = one.found(7, "w");
  pass_time("2 hours");
  EXPECT_THAT(check_in(two).adopted, IsEmpty());
  pass_time("4 hours");
  EXPECT_THAT(check_in(two).adopted, ElementsAre(lease.world));
}

TEST_F(Sharing, EachHearsOnceOfWhatTheOtherHasDone) {
  Circular circular = check_in(two);
  const Lease lease = one.found(7, "w");
  check_in(one, {.scenes = {{lease.world, "a scene"}}, .notices = {"hear this"}});
  circular = check_in(two, {.mark = circular.mark});
  EXPECT_THAT(circular.others, ElementsAre(testing::Pair(ServerId{1}, "here")));
  EXPECT_THAT(circular.notices, ElementsAre("hear this"));
  EXPECT_THAT(circular.worlds,
              ElementsAre(testing::FieldsAre(testing::_, false, ServerId{1}, 1, "a scene")));

  one.change({.lease = lease, .ends = true});
  circular = check_in(two, {.mark = circular.mark});
  EXPECT_THAT(circular.notices, IsEmpty());
  EXPECT_THAT(circular.worlds, ElementsAre(testing::Field(&Placement::has_ended, true)));
}

TEST_F(Sharing, AConnectionThatIsLostIsMadeAgain) {
  PostgresDatabase database(postgres.url());
  const std::vector jobs{
      DatabaseJob{[](Database& it) { it.query("SELECT count(*) FROM accounts"); }}};
  const auto works = [&] { return !run_together(database, jobs).at(0); };
  EXPECT_TRUE(works());
  postgres.crash();
  EXPECT_FALSE(works());
  postgres.start();
  EXPECT_TRUE(eventually(works));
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
}  // namespace warren
