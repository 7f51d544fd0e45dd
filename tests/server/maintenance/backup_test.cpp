// What a backup holds, what damage a restore refuses, and what it does not undo.
#include "maintenance/backup.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/fixtures.hpp"
#include "core/errors.hpp"
#include "support/server/test_games.hpp"
#include "game/state/hash.hpp"
#include "support/temp_home.hpp"
#include "store/backup_file.hpp"
#include "store/data_folder.hpp"
#include "transport/tls.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class Backups : public testing::Test {
 protected:
  Backups() {
    write_private_file(database_in(settings.data), "", IfPresent::keep);
    write_private_file(certificate_in(settings.data), make_key_and_certificate(), IfPresent::keep);
    host.stop();
    serve();
  }

  void serve() {
    host.store.use_file(database_in(settings.data));
    host.store.database.run_script("PRAGMA synchronous = OFF");
    host.start();
  }
  std::string back_up() { return warren::back_up(settings, file, IfPresent::replace); }
  std::string restore() {
    host.stop();
    std::string report = warren::restore(file, settings);
    serve();
    return report;
  }
  // The name, or the text of a refusal.
  std::string sign_in(const std::string& name, char key, const std::string& code = "") {
    const v1::ServerMessage& reply =
        ask(host, host.connect(),
            fmt::format("sign_in {{ name: '{}' key: '{}' {} }}", name, std::string(32, key),
                        code.empty() ? "" : "code: '" + code + "'"));
    return reply.signed_in().name() + reply.refusal().text();
  }
  std::string reserve(const std::string& name) {
    const std::string reply = host.order("reserve: '" + name + "'");
    return reply.substr(reply.rfind(' ') + 1);
  }

  // A copy with one bit changed in the middle of the first value that the query gives.
  fs::path with_a_flipped_bit(const fs::path& backup, const std::string& select,
                              std::size_t at = 0) {
    std::string bytes = read_file(backup).value();
    const std::string value = SqliteDatabase(home.file(bytes)).query(select).at(0).at(0).bytes;
    const std::string piece = value.substr(at == 0 ? value.size() / 2 : at, 12);
    const std::size_t place = bytes.find(piece);
    EXPECT_NE(place, std::string::npos) << select;
    for (auto next = place; next != std::string::npos; next = bytes.find(piece, next))
      bytes[next] ^= 1;
    return home.file(bytes);
  }

  Home home;
  Settings settings{.data = home.path() / "data"};
  fs::path file = home.path() / "backup.db";
  FakeHost host;
};

TEST_F(Backups, OneOfARunningServerHoldsOnlySnapshotsSoALaterReleaseOpensItWhole) {
  FakeClient& ada = host.player("Ada");
  play_until(host, ada, [&] { return ada.view.status.turn > 50; });
  const std::string seen = state_hash(host.world());
  const std::string footage = download(host, host.connect(), ada.recording);
  EXPECT_THAT(back_up(), Not(HasSubstr("journal")));
  EXPECT_FALSE(host.store.stored("w").journal.empty()) << "the server's own is left alone";
  act(host, ada, Search{});

  host.rulesets = rulesets_with("", {"9.0.0", rules_version + 1});
  restore();
  EXPECT_EQ(state_hash(host.world()), seen);
  EXPECT_EQ(download(host, host.connect(), ada.recording), footage);
  EXPECT_THAT(host.player("Ada").note(), HasSubstr("restored this server from a backup of 20"));
}

TEST_F(Backups, APlayerWhoseHeroCameAfterItIsToldOnce) {
  back_up();
  host.player("Ada");
  restore();
  EXPECT_THAT(host.player("Ada").note(), testing::StartsWith("The host has restored"));
  EXPECT_EQ(host.player("Ada").note(), "");
}

TEST_F(Backups, AJournalFromOtherRulesIsKeptAndNamed) {
  host.rulesets = rulesets_with("", {"0.0.1", 1});
  host.crash();
  act(host, host.player("Ada"), Search{});
  EXPECT_THAT(back_up(), HasSubstr("keeps the journals of 1 world (w)"));
  restore();
  EXPECT_EQ(host.player("Ada").view.status.turn, 2);
}

TEST_F(Backups, AFlippedBitAnywhereInWhatItHoldsIsRefused) {
  FakeClient& ada = host.player("Ada");
  host.player("Bo");
  ask(host, ada, "command { abandon {} }");
  back_up();
  host.stop();
  for (const char* select :
       {"SELECT bytes FROM snapshots", "SELECT certificate FROM backup", "SELECT hash FROM keys",
        "SELECT summary FROM scores", "SELECT bytes FROM segments", "SELECT bytes FROM contents",
        "SELECT secret FROM server"}) {
    EXPECT_THAT(
        [&] { return warren::restore(with_a_flipped_bit(file, select), settings); },
        ThrowsMessage<DatabaseError>(AllOf(HasSubstr("nothing was changed"), HasSubstr("damaged"))))
        << select;
  }
  EXPECT_THAT(warren::restore(with_a_flipped_bit(file, "SELECT summary FROM scores"), settings,
                              IfDamaged::restore),
              HasSubstr("Restored 2 accounts"));
}

TEST_F(Backups, SoIsOneInTheRecordsOrCertificateOfABackupThatHasNoChecksum) {
  host.stop();
  const fs::path old = home.file(read_file(first_fixtures() / "backup.db").value());
  SqliteDatabase(old).change("UPDATE backup SET certificate = ?", {make_key_and_certificate()});
  const auto expect_refusal = [&](const fs::path& backup, const std::string& cause) {
    EXPECT_THAT([&] { return warren::restore(backup, settings); },
                ThrowsMessage<DatabaseError>(HasSubstr(cause + " is corrupt")));
  };
  expect_refusal(with_a_flipped_bit(old, "SELECT bytes FROM snapshots"), "a snapshot");
  expect_refusal(with_a_flipped_bit(old, "SELECT bytes FROM segments"), "a recording");
  expect_refusal(with_a_flipped_bit(old, "SELECT bytes FROM journal", 1), "a journal record");
  for (const std::size_t at : {100, 0})
    expect_refusal(with_a_flipped_bit(old, "SELECT certificate FROM backup", at),
                   "its certificate");
  EXPECT_THAT(warren::restore(old, settings), HasSubstr("Restored 4 accounts"));
}

TEST_F(Backups, ARestoreRevivesNoKeyOrAccountAndLiftsNoBan) {
  FakeClient& ada = host.player("Ada");
  const FakeClient& bo = host.player("Bo");
  host.player("Bo", "alone");
  host.signed_in("Cy");
  ASSERT_EQ(sign_in("Ada", 'l', ask(host, ada, "make_code {}").code().code()), "Ada");
  host.signed_in("Di");
  host.order("impose { name: 'Di' }");
  back_up();

  const std::string lost = ask(host, ada, "list_keys {}").key_list().keys(1).id();
  ask(host, ada, "revoke_key { id: '" + lost + "' }");
  host.order("delete_account: 'Bo'");
  host.order("impose { name: 'Cy' }");
  host.order("lift { name: 'Di' }");
  host.signed_in("Ed");
  EXPECT_THAT(restore(), AllOf(HasSubstr("4 accounts, 1 world"), HasSubstr("stay as they were")));

  EXPECT_THAT(sign_in("Ada", 'l'), HasSubstr("is taken"));
  EXPECT_THAT(sign_in("Cy", 'k'), HasSubstr("banned"));
  EXPECT_EQ(sign_in("Di", 'k'), "Di");
  EXPECT_THAT(sign_in("Ed", 'x'), HasSubstr("is taken"));
  EXPECT_TRUE(host.player("Ada").view.party.empty());
  EXPECT_EQ(host.store.database.number("SELECT count(*) FROM scores"), 0);
  EXPECT_FALSE(
      ask(host, host.connect(), "get_index { recording: '" + bo.recording + "' }").has_index());
  EXPECT_EQ(sign_in("Bo", 'x'), "Bo");
}

TEST_F(Backups, ALaterBackupIsNotUndoneByAnEarlierStore) {
  host.signed_in("Ada");
  const fs::path early = home.path() / "early.db";
  static_cast<void>(warren::back_up(settings, early, IfPresent::keep));
  host.order("reset: 'Ada'");
  host.player("Bo");
  host.signed_in("Cy");
  host.order("impose { name: 'Cy' }");
  back_up();

  settings.data = home.path() / "elsewhere";
  EXPECT_THAT(warren::restore(early, settings), HasSubstr("are the backup's"));
  restore();
  EXPECT_THAT(sign_in("Ada", 'k'), HasSubstr("is taken"));
  EXPECT_THAT(sign_in("Cy", 'k'), HasSubstr("banned"));
  EXPECT_THAT(host.player("Bo").note(), HasSubstr("restored"));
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
  const std::string own = make_key_and_certificate();
  settings.gateway_secret = home.file(secret).string();
  settings.certificate = home.file(own).string();
  back_up();
  EXPECT_THAT(restore(), Not(HasSubstr("restored-")));

  const Settings fresh{.data = home.path() / "elsewhere"};
  EXPECT_THAT(warren::restore(file, fresh), HasSubstr("/etc/warren/gateway.secret"));
  EXPECT_EQ(read_file(fs::path(fresh.data) / "restored-gateway.secret"), secret);
  EXPECT_EQ(read_file(fs::path(fresh.data) / "restored-certificate.pem"), own);
  EXPECT_EQ(read_file(certificate_in(fresh.data)), read_file(certificate_in(settings.data)));
}

TEST_F(Backups, OneFromTheFirstReleaseDoesNotReplaceItsServersIdentity) {
  host.stop();
  const fs::path old = home.file(read_file(first_fixtures() / "backup.db").value());
  const std::string own = make_key_and_certificate();
  static_cast<void>(warren::restore(old, settings));
  const auto identity = read_file(certificate_in(settings.data));
  SqliteDatabase(old).change("UPDATE backup SET certificate = ?", {own});
  static_cast<void>(warren::restore(old, settings));
  EXPECT_EQ(read_file(certificate_in(settings.data)), identity);
  EXPECT_EQ(read_file(fs::path(settings.data) / "restored-certificate.pem"), own);
}

TEST_F(Backups, EvenForceDoesNotReplaceABackupOfAnotherServer) {
  back_up();
  const auto good = read_file(file);
  host.store.database.change("UPDATE server SET secret = randomblob(32)");
  EXPECT_THAT([&] { back_up(); }, ThrowsMessage<UsageError>(HasSubstr("another server")));
  EXPECT_EQ(read_file(file), good);
}

TEST(BackupNames, TheNewestHasTheHighestNumberEvenAfterOlderOnesAreDeleted) {
  const Home home;
  write_private_file(home.path() / "before-upgrade-2.db", "", IfPresent::keep);
  EXPECT_EQ(next_numbered(home.path(), "before-upgrade", ".db").filename(), "before-upgrade-3.db");
}

}  // namespace
}  // namespace warren
