// What a backup holds, what damage a restore refuses, and what it does not undo.
#include "maintenance/backup.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "game/state/hash.hpp"
#include "store/backup_file.hpp"
#include "store/data_folder.hpp"
#include "support/fixtures.hpp"
#include "support/server/test_games.hpp"
#include "support/temp_home.hpp"
#include "transport/tls.hpp"

namespace warren::service {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class Backups : public testing::Test {
 protected:
  Backups() {
    write_private_file(store::database_in(settings.data), "", IfPresent::keep);
    write_private_file(store::certificate_in(settings.data), transport::make_key_and_certificate(),
                       IfPresent::keep);
    server.stop();
    serve();
  }

  void serve() {
    server.store.use_file(store::database_in(settings.data));
    server.store.database.run_script("PRAGMA synchronous = OFF");
    server.start();
  }
  std::string back_up() { return maintenance::back_up(settings, file, IfPresent::replace); }
  std::string restore() {
    server.stop();
    std::string report = maintenance::restore(file, settings);
    serve();
    return report;
  }
  // Returns the name that was signed in, or the text of the refusal.
  std::string sign_in(const std::string& name, char key, const std::string& code = "") {
    const v1::ServerMessage& reply =
        ask(server, server.connect(),
            fmt::format("sign_in {{ name: '{}' key: '{}' {} }}", name, std::string(32, key),
                        code.empty() ? "" : "code: '" + code + "'"));
    return reply.signed_in().name() + reply.refusal().text();
  }
  std::string reserve(const std::string& name) {
    const std::string reply = server.admin_request("reserve: '" + name + "'");
    return reply.substr(reply.rfind(' ') + 1);
  }

  // Returns a copy of a backup with one bit changed in the first value that `select` gives: at
  // offset `at`, or in the middle if that is 0.
  fs::path with_a_flipped_bit(const fs::path& backup, const std::string& select,
                              std::size_t at = 0) {
    std::string bytes = read_file(backup).value();
    const std::string value =
        store::SqliteDatabase(home.file(bytes)).query(select).at(0).at(0).bytes;
    const std::string piece = value.substr(at == 0 ? value.size() / 2 : at, 12);
    const std::size_t place = bytes.find(piece);
    EXPECT_NE(place, std::string::npos) << select;
    for (auto next = place; next != std::string::npos; next = bytes.find(piece, next))
      bytes[next] ^= 1;
    return home.file(bytes);
  }

  TempHome home;
  settings::Settings settings{.data = home.path() / "data"};
  fs::path file = home.path() / "backup.db";
  TestServer server;
};

TEST_F(Backups, OneOfARunningServerHoldsOnlySnapshotsSoALaterReleaseOpensItWhole) {
  FakeClient& ada = server.player("Ada");
  play_until(server, ada, [&] { return ada.view.status.turn > 50; });
  const std::string seen = game::state_hash(server.world());
  const std::string footage = download(server, server.connect(), ada.recording);
  EXPECT_THAT(back_up(), Not(HasSubstr("journal")));
  EXPECT_FALSE(server.store.stored("w").journal.empty()) << "the server's own is left alone";
  act(server, ada, Search{});

  server.rulesets = rulesets_with("", {"9.0.0", save::rules_version + 1});
  restore();
  EXPECT_EQ(game::state_hash(server.world()), seen);
  EXPECT_EQ(download(server, server.connect(), ada.recording), footage);
  EXPECT_THAT(server.player("Ada").note(), HasSubstr("restored this server from a backup of 20"));
}

TEST_F(Backups, APlayerWhoseHeroCameAfterItIsToldOnce) {
  back_up();
  server.player("Ada");
  restore();
  EXPECT_THAT(server.player("Ada").note(), testing::StartsWith("The host has restored"));
  EXPECT_EQ(server.player("Ada").note(), "");
}

TEST_F(Backups, AJournalFromOtherRulesIsKeptAndNamed) {
  server.rulesets = rulesets_with("", {"0.0.1", 1});
  server.crash();
  act(server, server.player("Ada"), Search{});
  EXPECT_THAT(back_up(), HasSubstr("keeps the journals of 1 world (w)"));
  restore();
  EXPECT_EQ(server.player("Ada").view.status.turn, 2);
}

TEST_F(Backups, AFlippedBitAnywhereInWhatItHoldsIsRefused) {
  FakeClient& ada = server.player("Ada");
  server.player("Bo");
  ask(server, ada, "command { abandon {} }");
  back_up();
  server.stop();
  for (const char* select :
       {"SELECT bytes FROM snapshots", "SELECT certificate FROM backup", "SELECT hash FROM keys",
        "SELECT summary FROM scores", "SELECT bytes FROM segments", "SELECT bytes FROM contents",
        "SELECT secret FROM server"}) {
    EXPECT_THAT([&] { return maintenance::restore(with_a_flipped_bit(file, select), settings); },
                ThrowsMessage<store::DatabaseError>(
                    AllOf(HasSubstr("nothing was changed"), HasSubstr("damaged"))))
        << select;
  }
  EXPECT_THAT(maintenance::restore(with_a_flipped_bit(file, "SELECT summary FROM scores"), settings,
                                   maintenance::IfDamaged::restore),
              HasSubstr("Restored 2 accounts"));
}

TEST_F(Backups, AFlippedBitInTheRecordsOrCertificateIsRefusedEvenWithNoChecksum) {
  server.stop();
  const fs::path old = home.file(read_file(first_fixtures() / "backup.db").value());
  store::SqliteDatabase(old).execute("UPDATE backup SET certificate = ?",
                                     {transport::make_key_and_certificate()});
  const auto expect_refusal = [&](const fs::path& backup, const std::string& cause) {
    EXPECT_THAT([&] { return maintenance::restore(backup, settings); },
                ThrowsMessage<store::DatabaseError>(HasSubstr(cause + " is corrupt")));
  };
  expect_refusal(with_a_flipped_bit(old, "SELECT bytes FROM snapshots"), "a snapshot");
  expect_refusal(with_a_flipped_bit(old, "SELECT bytes FROM segments"), "a recording");
  expect_refusal(with_a_flipped_bit(old, "SELECT bytes FROM journal", 1), "a journal record");
  for (const std::size_t at : {100, 0})
    expect_refusal(with_a_flipped_bit(old, "SELECT certificate FROM backup", at),
                   "its certificate");
  EXPECT_THAT(maintenance::restore(old, settings), HasSubstr("Restored 4 accounts"));
}

TEST_F(Backups, ARestoreRevivesNoKeyOrAccountAndLiftsNoBan) {
  FakeClient& ada = server.player("Ada");
  const FakeClient& bo = server.player("Bo");
  server.player("Bo", "alone");
  server.signed_in("Cy");
  ASSERT_EQ(sign_in("Ada", 'l', ask(server, ada, "make_code {}").code().code()), "Ada");
  server.signed_in("Di");
  server.admin_request("impose { name: 'Di' }");
  back_up();

  const std::string lost = ask(server, ada, "list_keys {}").key_list().keys(1).id();
  ask(server, ada, "revoke_key { id: '" + lost + "' }");
  server.admin_request("delete_account: 'Bo'");
  server.admin_request("impose { name: 'Cy' }");
  server.admin_request("lift { name: 'Di' }");
  server.signed_in("Ed");
  EXPECT_THAT(restore(), AllOf(HasSubstr("4 accounts, 1 world"), HasSubstr("stay as they were")));

  EXPECT_THAT(sign_in("Ada", 'l'), HasSubstr("is taken"));
  EXPECT_THAT(sign_in("Cy", 'k'), HasSubstr("banned"));
  EXPECT_EQ(sign_in("Di", 'k'), "Di");
  EXPECT_THAT(sign_in("Ed", 'x'), HasSubstr("is taken"));
  EXPECT_TRUE(server.player("Ada").view.party.empty());
  EXPECT_EQ(server.store.database.query_number("SELECT count(*) FROM scores"), 0);
  EXPECT_FALSE(
      ask(server, server.connect(), "get_index { recording: '" + bo.recording + "' }").has_index());
  EXPECT_EQ(sign_in("Bo", 'x'), "Bo");
}

TEST_F(Backups, AfterARestoreARenamedGuestKeepsTheirInvitationAndTheOldNameHasNone) {
  server.signed_in("Ada");
  const auto invite_ada = [&](FakeClient& player) {
    ask(server, player, "usher { wishes { visibility: PARTY guests: 'Ada' } }");
    return "get_index { recording: '" + player.recording + "' }";
  };
  FakeClient& bo = server.player("Bo", "ended");
  const std::string ended_game = invite_ada(bo);
  ask(server, bo, "command { abandon {} }");
  const std::string live_game = invite_ada(server.player("Cy", "live"));
  back_up();
  server.admin_request("rename { name: 'Ada' new_name: 'Ava' }");
  server.signed_in("Ada", 's');
  restore();

  server.player("Cy", "live");
  for (const std::string& request : {ended_game, live_game}) {
    EXPECT_TRUE(ask(server, server.signed_in("Ava"), request).has_index()) << request;
    EXPECT_EQ(ask(server, server.signed_in("Ada", 's'), request).refusal().text(),
              "That game is private.");
  }
}

TEST_F(Backups, ALaterBackupIsNotUndoneByAnEarlierStore) {
  server.signed_in("Ada");
  const fs::path early = home.path() / "early.db";
  static_cast<void>(maintenance::back_up(settings, early, IfPresent::keep));
  server.admin_request("reset: 'Ada'");
  server.player("Bo");
  server.signed_in("Cy");
  server.admin_request("impose { name: 'Cy' }");
  back_up();

  settings.data = home.path() / "elsewhere";
  EXPECT_THAT(maintenance::restore(early, settings), HasSubstr("are the backup's"));
  restore();
  EXPECT_THAT(sign_in("Ada", 'k'), HasSubstr("is reserved"));
  EXPECT_THAT(sign_in("Cy", 'k'), HasSubstr("banned"));
  EXPECT_THAT(server.player("Bo").note(), HasSubstr("restored"));
}

TEST_F(Backups, AnUnclaimedCodeStillWorksAndAClaimedOneDoesNot) {
  const std::string unclaimed = reserve("Ada");
  const std::string claimed = reserve("Bo");
  back_up();
  ASSERT_EQ(sign_in("Bo", 'k', claimed), "Bo");
  restore();
  EXPECT_THAT(sign_in("Bo", 'x', claimed), HasSubstr("wrong, used"));
  settings.data = home.path() / "elsewhere";
  restore();
  EXPECT_EQ(sign_in("Ada", 'k', unclaimed), "Ada");
}

TEST_F(Backups, ItHoldsTheGatewaysSecretAndBothCertificates) {
  const std::string secret(64, 's');
  const std::string own = transport::make_key_and_certificate();
  settings.gateway_secret = home.file(secret).string();
  settings.certificate = home.file(own).string();
  back_up();
  EXPECT_THAT(restore(), Not(HasSubstr("restored-")));

  const settings::Settings fresh{.data = home.path() / "elsewhere"};
  EXPECT_THAT(maintenance::restore(file, fresh), HasSubstr("/etc/warren/gateway.secret"));
  EXPECT_EQ(read_file(fs::path(fresh.data) / "restored-gateway.secret"), secret);
  EXPECT_EQ(read_file(fs::path(fresh.data) / "restored-certificate.pem"), own);
  EXPECT_EQ(read_file(store::certificate_in(fresh.data)),
            read_file(store::certificate_in(settings.data)));
}

TEST_F(Backups, OneFromTheFirstReleaseDoesNotReplaceItsServersIdentity) {
  server.stop();
  const fs::path old = home.file(read_file(first_fixtures() / "backup.db").value());
  const std::string own = transport::make_key_and_certificate();
  static_cast<void>(maintenance::restore(old, settings));
  const auto identity = read_file(store::certificate_in(settings.data));
  store::SqliteDatabase(old).execute("UPDATE backup SET certificate = ?", {own});
  static_cast<void>(maintenance::restore(old, settings));
  EXPECT_EQ(read_file(store::certificate_in(settings.data)), identity);
  EXPECT_EQ(read_file(fs::path(settings.data) / "restored-certificate.pem"), own);
}

TEST_F(Backups, EvenForceDoesNotReplaceABackupOfAnotherServer) {
  back_up();
  const auto good = read_file(file);
  server.store.database.execute("UPDATE server SET secret = randomblob(32)");
  EXPECT_THAT([&] { back_up(); }, ThrowsMessage<UsageError>(HasSubstr("another server")));
  EXPECT_EQ(read_file(file), good);
}

TEST(BackupNames, TheNewestHasTheHighestNumberEvenAfterOlderOnesAreDeleted) {
  const TempHome home;
  write_private_file(home.path() / "before-upgrade-2.db", "", IfPresent::keep);
  EXPECT_EQ(store::next_numbered(home.path(), "before-upgrade", ".db").filename(),
            "before-upgrade-3.db");
}

}  // namespace
}  // namespace warren::service
