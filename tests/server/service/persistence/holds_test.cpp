// A journal that this release cannot replay is neither replayed nor dropped, until the host acts.
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "maintenance/folding.hpp"
#include "store/data_folder.hpp"
#include "store/tables.hpp"
#include "support/server/test_games.hpp"
#include "support/temp_home.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Holds : public testing::Test {
 protected:
  Holds() {
    server.settings.data = "/srv/my warren";
    act(server, server.player("Cy", "closed"), Search{});
    server.stop();
    server.start();
    FakeClient& ada = server.player("Ada");
    for (int turn = 0; turn < 5; ++turn) act(server, ada, Search{});
    recording = ada.recording;
    footage = download(server, server.connect(), recording);
    hash = game::state_hash(server.world());
    before = server.store.stored("w");
  }

  void crash_into_other_rules() {
    server.rulesets = rulesets_with("", {"2.0.0", save::rules_version + 1});
    server.crash();
    server.settle();
  }

  void fold_with_the_old_release() {
    const TempHome folder;
    ASSERT_EQ(maintenance::export_journals(server.store.database, "1.0.0", folder.path()), 1);
    {
      TestServer old(0, old_release);
      old.stop();
      old.store.use_file(store::database_in(folder.path()));
      old.start();
      old.stop();
    }
    EXPECT_EQ(maintenance::import_folded(folder.path(), server.store.database, {}).count, 1);
  }

  void expect_it_untouched() {
    EXPECT_EQ(server.store.stored("w").snapshots, before.snapshots);
    EXPECT_EQ(server.store.stored("w").journal, before.journal);
  }

  const std::shared_ptr<Rulesets> old_release = rulesets_with("", {"1.0.0"});
  TestServer server{0, old_release};
  std::string recording;
  std::string footage;
  std::string hash;
  store::StoredWorld before;
};

TEST_F(Holds, AWorldWithAJournalFromOtherRulesStaysUntouchedAndOthersPlayOn) {
  crash_into_other_rules();
  EXPECT_THAT(server.player("Ada").last().refusal().text(),
              AllOf(HasSubstr("is safe"), HasSubstr("Warren 1.0.0")));
  EXPECT_EQ(server.player("Cy", "closed").view.status.turn, 2);
  EXPECT_THAT(server.admin_request("list_held {}"),
              AllOf(HasSubstr("last 5 turns"), HasSubstr("1 world is held"),
                    HasSubstr("warren-server fold-journals OLD --data '/srv/my warren'\n"),
                    HasSubstr("warren-server admin rewind w --data '/srv/my warren'\n")));
  server.wait(3'600);
  server.stop();
  expect_it_untouched();
}

TEST_F(Holds, NoJournalFollowsASnapshotFromOtherRules) {
  crash_into_other_rules();
  act(server, server.player("Cy", "closed"), Search{});
  server.crash();
  EXPECT_EQ(server.player("Cy", "closed").view.status.turn, 3);
}

TEST_F(Holds, OneStartAndStopOfItsOwnReleaseBringsEveryTurnOver) {
  crash_into_other_rules();
  server.stop();
  const TempHome folder;
  EXPECT_EQ(maintenance::export_journals(server.store.database, "2.0.0", folder.path()), 0);
  ASSERT_EQ(maintenance::export_journals(server.store.database, "1.0.0", folder.path()), 1);
  EXPECT_EQ(maintenance::import_folded(folder.path(), server.store.database, {}).problems.size(),
            1U);
  expect_it_untouched();
  fold_with_the_old_release();

  server.start();
  EXPECT_EQ(game::state_hash(server.world()), hash);
  EXPECT_EQ(download(server, server.connect(), recording), footage);
  const FakeClient& ada = server.player("Ada");
  EXPECT_EQ(ada.view.status.turn, 6);
  EXPECT_EQ(ada.note(), "");
}

TEST_F(Holds, AHeroWhoseAccountIsDeletedDoesNotComeBackThatWay) {
  server.player("Bo");
  crash_into_other_rules();
  server.stop();
  store::Database& store = server.store.database;
  store::tables::delete_account(
      store, store::tables::load_account(store, "bo")->id);  // As a restore does.
  fold_with_the_old_release();
  server.start();
  EXPECT_TRUE(server.player("Ada").view.party.empty());
  EXPECT_EQ(store.query_number("SELECT count(*) FROM scores"), 0);
}

TEST_F(Holds, TheHostMayHaveItOpenedAtItsSnapshotWithTheLossStatedAndTheJournalKept) {
  crash_into_other_rules();
  EXPECT_THAT(server.admin_request("rewind: 'W'"),
              AllOf(StartsWith("The world w"), HasSubstr("loses 5 turns")));
  EXPECT_EQ(server.admin_request("list_held {}"), "No world is held.");
  server.crash();
  const FakeClient& ada = server.player("Ada");
  EXPECT_EQ(ada.view.status.turn, 1);
  EXPECT_THAT(ada.note(), HasSubstr("loses 5 turns"));
  EXPECT_EQ(
      server.store.database.query_number("SELECT count(*) FROM damaged WHERE kind = 'journal'"),
      std::ssize(before.journal));
}

TEST_F(Holds, AWorldThatIsNotHeldIsNeverRewound) {
  for (const char* order : {"rewind: 'w'", "rewind: 'closed'"})
    EXPECT_THAT(server.admin_request(order), HasSubstr("is not held"));
  EXPECT_EQ(game::state_hash(server.world()), hash);
}

TEST_F(Holds, AWorldThatIsSetAsideIsRewoundOnlyIfItsSnapshotIsHarmless) {
  server.quarantine.set_verdict(before.lease.world, FatalPart::snapshot);
  server.crash();
  server.settle();
  EXPECT_THAT(server.admin_request("rewind: 'w'"),
              AllOf(StartsWith("refused"), HasSubstr("crashes")));
  expect_it_untouched();

  server.quarantine.set_verdict(before.lease.world, FatalPart::journal);
  EXPECT_THAT(server.admin_request("rewind: 'w'"), HasSubstr("loses 5 turns"));
  server.crash();
  EXPECT_EQ(server.player("Ada").view.status.turn, 1);
}

}  // namespace
}  // namespace warren::service
