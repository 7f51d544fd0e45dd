// A journal that this release cannot replay is neither replayed nor dropped, until the host acts.
#include <gmock/gmock.h>

#include "support/server/test_games.hpp"
#include "game/state/hash.hpp"
#include "maintenance/folding.hpp"
#include "support/temp_home.hpp"
#include "store/data_folder.hpp"
#include "store/tables.hpp"

namespace warren {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Holds : public testing::Test {
 protected:
  Holds() {
    host.settings.data = "/srv/my warren";
    act(host, host.player("Cy", "closed"), Search{});
    host.stop();
    host.start();
    FakeClient& ada = host.player("Ada");
    for (int turn = 0; turn < 5; ++turn) act(host, ada, Search{});
    recording = ada.recording;
    footage = download(host, host.connect(), recording);
    hash = state_hash(host.world());
    before = host.store.stored("w");
  }

  void crash_into_other_rules() {
    host.rulesets = rulesets_with("", {"2.0.0", rules_version + 1});
    host.crash();
    host.settle();
  }

  void fold_with_the_old_release() {
    const Home folder;
    ASSERT_EQ(export_journals(host.store.database, "1.0.0", folder.path()), 1);
    {
      FakeHost old(0, old_release);
      old.stop();
      old.store.use_file(database_in(folder.path()));
      old.start();
      old.stop();
    }
    EXPECT_EQ(import_folded(folder.path(), host.store.database, {}).count, 1);
  }

  void expect_it_untouched() {
    EXPECT_EQ(host.store.stored("w").snapshots, before.snapshots);
    EXPECT_EQ(host.store.stored("w").journal, before.journal);
  }

  const std::shared_ptr<Rulesets> old_release = rulesets_with("", {"1.0.0"});
  FakeHost host{0, old_release};
  std::string recording;
  std::string footage;
  std::string hash;
  StoredWorld before;
};

TEST_F(Holds, AWorldWithAJournalFromOtherRulesStaysUntouchedAndOthersPlayOn) {
  crash_into_other_rules();
  EXPECT_THAT(host.player("Ada").last().refusal().text(),
              AllOf(HasSubstr("is safe"), HasSubstr("Warren 1.0.0")));
  EXPECT_EQ(host.player("Cy", "closed").view.status.turn, 2);
  EXPECT_THAT(host.order("list_held {}"),
              AllOf(HasSubstr("last 5 turns"), HasSubstr("holds 1 world"),
                    HasSubstr("warren-server fold-journals OLD --data '/srv/my warren'\n"),
                    HasSubstr("warren-server admin rewind w --data '/srv/my warren'\n")));
  host.wait(3'600);
  host.stop();
  expect_it_untouched();
}

TEST_F(Holds, NoJournalFollowsASnapshotFromOtherRules) {
  crash_into_other_rules();
  act(host, host.player("Cy", "closed"), Search{});
  host.crash();
  EXPECT_EQ(host.player("Cy", "closed").view.status.turn, 3);
}

TEST_F(Holds, OneStartAndStopOfItsOwnReleaseBringsEveryTurnOver) {
  crash_into_other_rules();
  host.stop();
  const Home folder;
  EXPECT_EQ(export_journals(host.store.database, "2.0.0", folder.path()), 0);
  ASSERT_EQ(export_journals(host.store.database, "1.0.0", folder.path()), 1);
  EXPECT_EQ(import_folded(folder.path(), host.store.database, {}).problems.size(), 1U);
  expect_it_untouched();
  fold_with_the_old_release();

  host.start();
  EXPECT_EQ(state_hash(host.world()), hash);
  EXPECT_EQ(download(host, host.connect(), recording), footage);
  const FakeClient& ada = host.player("Ada");
  EXPECT_EQ(ada.view.status.turn, 6);
  EXPECT_EQ(ada.note(), "");
}

TEST_F(Holds, AHeroWhoseAccountIsDeletedDoesNotComeBackThatWay) {
  host.player("Bo");
  crash_into_other_rules();
  host.stop();
  Database& store = host.store.database;
  tables::delete_account(store, tables::load_account(store, "bo")->id);  // As a restore does.
  fold_with_the_old_release();
  host.start();
  EXPECT_TRUE(host.player("Ada").view.party.empty());
  EXPECT_EQ(store.number("SELECT count(*) FROM scores"), 0);
}

TEST_F(Holds, TheHostMayHaveItOpenedAtItsSnapshotWithTheLossStatedAndTheJournalKept) {
  crash_into_other_rules();
  EXPECT_THAT(host.order("rewind: 'W'"),
              AllOf(StartsWith("The world w"), HasSubstr("loses 5 turns")));
  EXPECT_EQ(host.order("list_held {}"), "This server holds 0 worlds.");
  host.crash();
  const FakeClient& ada = host.player("Ada");
  EXPECT_EQ(ada.view.status.turn, 1);
  EXPECT_THAT(ada.note(), HasSubstr("loses 5 turns"));
  EXPECT_EQ(host.store.database.number("SELECT count(*) FROM damaged WHERE kind = 'journal'"),
            std::ssize(before.journal));
}

TEST_F(Holds, AWorldThatIsNotHeldIsNeverRewound) {
  for (const char* order : {"rewind: 'w'", "rewind: 'closed'"})
    EXPECT_THAT(host.order(order), HasSubstr("is not held"));
  EXPECT_EQ(state_hash(host.world()), hash);
}

TEST_F(Holds, AWorldThatIsSetAsideIsRewoundOnlyIfItsSnapshotIsHarmless) {
  host.quarantine.judge(before.lease.world, FatalPart::snapshot);
  host.crash();
  host.settle();
  EXPECT_THAT(host.order("rewind: 'w'"), AllOf(StartsWith("refused"), HasSubstr("crashes")));
  expect_it_untouched();

  host.quarantine.judge(before.lease.world, FatalPart::journal);
  EXPECT_THAT(host.order("rewind: 'w'"), HasSubstr("loses 5 turns"));
  host.crash();
  EXPECT_EQ(host.player("Ada").view.status.turn, 1);
}

}  // namespace
}  // namespace warren
