// Totals that several servers count, or that move from one store to another.
#include "maintenance/backup.hpp"
#include "support/server/made_up_club.hpp"

namespace warren::service {
namespace {

using store::Score;
using store::Store;
using store::WriteResult;

TEST(TotalsInACluster, TwoServersThatCountAtOnceCountEachGameOnce) {
  const Postgres postgres;
  store::StoreUser one(postgres.url(), 1);
  store::StoreUser two(postgres.url(), 2);
  MadeUpClub club(one);
  MadeUpClub other(two);
  club.open();
  store::WorldChange change{.lease = club.lease};
  for (int i = 0; i < 300; ++i) change.scores.push_back(club.game(i % 2 == 0 ? "Ada" : "Bo", i));
  one.change(change);
  auto counting = std::async(std::launch::async, [&] { other.count(); });
  club.count();
  counting.get();
  EXPECT_EQ(other.profile("Ada").game_count(), 150);
  EXPECT_EQ(other.page().game_count(), 300);
}

TEST(TotalsInACluster, AGameWhoseAudienceChangesWhileItIsCountedIsLookedAtAgain) {
  const Postgres postgres;
  store::StoreUser one(postgres.url(), 1);
  store::StoreUser two(postgres.url(), 2);
  MadeUpClub club(one);
  club.open();
  const Score score = club.add(club.game("Ada", 1));
  std::future<WriteResult> change;
  one.call<bool>(&Store::use_results, store::Access::write, [&](store::ResultTables& tables) {
    EXPECT_EQ(tables.uncounted_games(score.account, 1).size(), 1U);
    change = std::async(std::launch::async, [&] {
      return two.change({.lease = club.lease, .access = store::WorldAccess{.audience = "private"}});
    });
    change.wait_for(std::chrono::milliseconds(300));  // Time enough, if nothing holds it back.
    tables.finish_game(score.ticket, std::nullopt);
    return true;
  });
  EXPECT_EQ(change.get(), WriteResult::done);
  EXPECT_TRUE(
      one.call<bool>(&Store::use_results, store::Access::read, [&](store::ResultTables& tables) {
        return tables.games_to_recheck(score.account, 0, 1).size() == 1;
      }));
}

TEST(TotalsInACluster, GamesFromTheFirstReleaseAreCountedWithTheirCompanions) {
  const Postgres postgres;
  {
    store::PostgresDatabase old(postgres.url());
    old.transact([&] { store::postgres::migrate(old, 2, 4); });
    old.run_script(R"sql(
        INSERT INTO accounts VALUES ('ada', 'Ada', 1, '', '', 0), ('bo', 'Bo', 1, '', '', 0);
        INSERT INTO scores SELECT id, id, name, 'w', 'rogue', 'Won', 30000, 1, 9000, 2, 0, 1, 1, 5,
          '', 7, 'of ' || id, '' FROM accounts)sql");
  }
  store::StoreUser user(postgres.url());
  const v1::Profile profile = MadeUpClub(user).profile("Ada");
  EXPECT_EQ(profile.wins(), 1);
  EXPECT_EQ(profile.bests().at(0).title(), "Best score, Classic quest, in a party");
  EXPECT_EQ(profile.companions().at(0).name(), "Bo");
  EXPECT_EQ(
      std::ranges::find(profile.achievements(), "there_and_back", &v1::Achievement::key)->earned(),
      5);
}

TEST(TotalsInABackup, TheyComeThroughARestoreIntoPostgresAndBack) {
  const TempHome home;
  const Postgres postgres;
  const std::filesystem::path file = home.path() / "backup.db";
  store::StoreUser first;
  MadeUpClub club(first);
  club.open({{"Red", {"Ada"}}, {"Blue", {"Bo"}}});
  std::mt19937 random(3);
  for (int i = 0; i < 40; ++i) {
    const Score score = club.add(any_game(club, i % 2 == 0 ? "Ada" : "Bo", random));
    if (i == 9) club.strike(score);
    if (i == 19) club.count();  // The later games are still queued in the backup.
  }
  first.call<WriteResult>(&Store::take_try, store::Try{"t", "cup", "ada", "w", 9}, 1, 0);
  static_cast<void>(maintenance::back_up({.data = first.folder()}, file, IfPresent::replace));

  const auto pages_in = [&](store::StoreUser& user) {
    MadeUpClub copy(user);
    copy.now = club.now;
    EXPECT_TRUE(user.call<std::optional<store::StoredEvent>>(&Store::load_event, "cup")->has_tries);
    return copy.page().DebugString() + copy.profile("Ada").DebugString();
  };
  const std::string expected = pages_in(first);
  const settings::Settings shared{.store = postgres.url(), .data = home.path() / "shared"};
  static_cast<void>(maintenance::restore(file, shared));
  static_cast<void>(maintenance::back_up(shared, file, IfPresent::replace));
  store::StoreUser second(postgres.url());
  EXPECT_EQ(pages_in(second), expected);

  store::StoreUser third;
  static_cast<void>(maintenance::restore(file, {.data = home.path() / "back"}));
  third.reopen_with(store::database_in(home.path() / "back"));
  EXPECT_EQ(pages_in(third), expected);
}

}  // namespace
}  // namespace warren::service
