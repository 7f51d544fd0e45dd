// The data folder, as a host meets it.
#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "core/files.hpp"
#include "save/journal.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "support/programs/daemons.hpp"
#include "support/programs/raw_client.hpp"
#include "support/programs/terminal_client.hpp"
#include "support/server/fake_store.hpp"
#include "warren/v1/save.pb.h"
#include "wire/compression.hpp"

namespace warren {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class Storage : public testing::Test {
 protected:
  [[nodiscard]] Arguments play() const {
    return {"play", server->address, "--name",  "Ada",    "--world",
            "w",    "--role",        "fighter", "--seed", "1"};
  }

  void restart(const fs::path& data) {
    const std::string port = server->port;
    server.emplace(home, Arguments{"--data", data}, port);
  }

  // Runs warren-server, and returns all that it prints.
  std::string run_server(Arguments arguments, int exit_code) {
    arguments.insert(arguments.begin(), WARREN_SERVER);
    Process process(home, arguments);
    EXPECT_EQ(process.exit_code(), exit_code) << process.errors();
    return process.out() + process.errors();
  }

  std::string refusal_to_serve() { return run_server({"serve", "--listen", "127.0.0.1:0"}, 1); }

  void stop() {
    server->signal(SIGTERM);
    EXPECT_EQ(server->exit_code(), 0) << server->errors();
  }

  void limit_file_size(rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  }

  TempHome home;
  fs::path folder = home.path() / ".local/share/warren";
  fs::path backup = home.path() / "backup.db";
  std::optional<Server> server{home};
};

TEST_F(Storage, APlayerPlaysOnThroughAKillAndThroughARestart) {
  TerminalClient console(home, play());
  ASSERT_TRUE(console.shows("T:1"));
  int turn = 1;
  for (const int signal : {SIGKILL, SIGTERM}) {
    console.type(".");
    ASSERT_TRUE(console.shows("T:" + std::to_string(++turn)));
    server->signal(signal);
    server->exit_code();
    ASSERT_TRUE(console.shows("Reconnecting"));
    restart(folder);
    ASSERT_TRUE(eventually([&] { return console.screen().find("Reconn") == std::string::npos; }));
  }
  console.type(".");
  EXPECT_TRUE(console.shows("T:4"));
}

TEST_F(Storage, AFullDiskPausesPlayWhichGoesOnByItself) {
  server.emplace(home, Arguments{"--metrics", "0"});
  TerminalClient console(home, play());
  ASSERT_TRUE(console.shows("T:1"));
  limit_file_size(fs::file_size(folder / "warren.db-wal"));
  console.type(".");
  ASSERT_TRUE(console.shows("Paused: the server cannot save."));
  EXPECT_THAT(console.screen(), HasSubstr("T:1"));
  EXPECT_THAT(server->errors(), HasSubstr("world w is paused"));
  EXPECT_THAT(http_get(server->metrics_port, "/readyz"),
              AllOf(HasSubstr("503"), HasSubstr("paused")));
  EXPECT_THAT(http_get(server->metrics_port, "/metrics"),
              AllOf(HasSubstr("\nwarren_worlds_paused 1"), HasSubstr("\nwarren_ready 0"),
                    HasSubstr("\nwarren_overloaded 0")));

  limit_file_size(RLIM_INFINITY);
  ASSERT_TRUE(console.shows("T:2"));
  EXPECT_THAT(console.screen(), testing::Not(HasSubstr("Paused")));
  EXPECT_THAT(http_get(server->metrics_port, "/readyz"), HasSubstr("200 OK"));
}

TEST_F(Storage, OnlyItsOwnerCanReadTheFolder) {
  RawClient(server->port, transport::client_tls("127.0.0.1")).enter("Ada", "w");
  run_server({"backup", backup}, 0);
  std::vector<fs::path> paths{folder, backup};
  paths.insert(paths.end(), fs::directory_iterator(folder), {});
  EXPECT_THAT(paths, testing::Contains(folder / "warren.db-wal"));
  for (const fs::path& path : paths) {
    EXPECT_EQ(fs::status(path).permissions() & ~fs::perms::owner_all, fs::perms::none) << path;
  }
}

TEST_F(Storage, ASecondServerOnTheFolderIsRefused) {
  EXPECT_THAT(refusal_to_serve(), AllOf(HasSubstr("is using the folder"), HasSubstr("--data")));
}

TEST_F(Storage, DataFromANewerReleaseOrNoReleaseIsRefusedAndLeftAlone) {
  stop();
  store::SqliteDatabase(store::database_in(folder)).run_script("PRAGMA user_version = 999");
  const auto before = read_file(store::database_in(folder));
  EXPECT_THAT(refusal_to_serve(), HasSubstr("from a newer release"));
  EXPECT_EQ(read_file(store::database_in(folder)), before);

  write_private_file(store::database_in(folder), std::string(5'000, 'x'), IfPresent::replace);
  EXPECT_THAT(refusal_to_serve(), AllOf(HasSubstr("warren.db"), HasSubstr("not a database")));
}

TEST_F(Storage, AUsedFolderWhoseDatabaseIsMissingOrEmptyIsNeitherServedNorBackedUp) {
  RawClient(server->port, transport::client_tls("127.0.0.1")).enter("Ada", "w");
  run_server({"backup", backup}, 0);
  server->signal(SIGKILL);
  server->exit_code();
  const auto log = read_file(folder / "warren.db-wal");
  for (const bool is_missing : {false, true}) {
    is_missing ? void(fs::remove(store::database_in(folder)))
               : fs::resize_file(store::database_in(folder), 0);
    EXPECT_THAT(refusal_to_serve(), AllOf(HasSubstr("missing or empty"), HasSubstr("restore")));
    run_server({"backup", backup, "--force"}, 2);
    EXPECT_EQ(read_file(folder / "warren.db-wal"), log);
    fs::remove(store::certificate_in(folder));  // As with --plain.
  }
  EXPECT_THAT(run_server({"restore", backup}, 0), HasSubstr("1 account, 1 world"));
  restart(folder);
}

TEST_F(Storage, AWorldWhoseOpeningCrashesTheServerIsSetAsideAtTheNextStart) {
  for (const char* name : {"Ada", "Bo"}) {
    RawClient player(server->port, transport::client_tls("127.0.0.1"));
    player.enter(name, name);
    player.say("command { action { search {} } }");
    player.await(v1::ServerMessage::kAnswer);
  }
  server->signal(SIGKILL);
  server->exit_code();
  {
    // An item with no kind is valid in a snapshot, but is a null pointer to the rules.
    store::SqliteDatabase database(store::database_in(folder));
    const store::StoredRecord stored = service::peek_at_world(database, "Bo")->snapshots.at(0);
    v1::Checkpoint checkpoint = save::parse_checkpoint(stored.bytes).value();
    v1::save::Snapshot snapshot;
    ASSERT_TRUE(snapshot.ParseFromString(wire::decompress(checkpoint.world(), 1 << 20).value()));
    snapshot.set_rules_version(1);
    for (auto& entry :
         *snapshot.mutable_world()->mutable_levels(0)->mutable_level()->mutable_creatures())
      entry.mutable_creature()->add_pack();
    checkpoint.set_world(wire::compress(snapshot.SerializeAsString()));
    database.execute("UPDATE snapshots SET bytes = ? WHERE bytes = ?",
                     {store::Database::Blob{save::serialize_with_checksum(checkpoint)},
                      store::Database::Blob{stored.bytes}});
  }
  EXPECT_NE(Process(home, {WARREN_SERVER, "serve", "--listen", "127.0.0.1:0"}).exit_code(), 0);

  for (int start = 0; start < 2; ++start) {
    restart(folder);
    EXPECT_TRUE(server->logs("The world Bo is held, and left as it is: opening it crashes"));
    RawClient(server->port, transport::client_tls("127.0.0.1")).enter("Ada", "Ada");
    EXPECT_THAT(run_server({"admin", "held"}, 0), HasSubstr("1 world is held"));
  }
  EXPECT_THAT(run_server({"backup", backup}, 0), HasSubstr("journals of 1 world (Bo)"));
}

TEST_F(Storage, FoldingJournalsRunsTheirOwnProgramAndNoOther) {
  {
    TerminalClient console(home, play());
    ASSERT_TRUE(console.shows("T:1"));
    console.type("..");
    ASSERT_TRUE(console.shows("T:3"));
    EXPECT_THAT(run_server({"fold-journals", WARREN_SERVER}, 1), HasSubstr("is using the folder"));
    server->signal(SIGKILL);
    server->exit_code();
  }
  const fs::path other = home.file("#!/bin/sh\necho warren-server 0.0.1\n");
  fs::permissions(other, fs::perms::owner_all);
  EXPECT_THAT(run_server({"fold-journals", other}, 2),
              HasSubstr("Warren 0.0.1, which wrote no journal"));
  EXPECT_THAT(run_server({"fold-journals", WARREN_SERVER}, 0), HasSubstr("journals of 1 world"));
  {
    store::SqliteDatabase database(store::database_in(folder));
    EXPECT_TRUE(service::peek_at_world(database, "w")->journal.empty());
  }
  restart(folder);
  EXPECT_TRUE(TerminalClient(home, play()).shows("T:3"));
}

TEST_F(Storage, ABackupOfARunningServerRestoresItsGamesNamesAndCertificate) {
  {
    TerminalClient console(home, play());
    ASSERT_TRUE(console.shows("T:1"));
    console.type("..");
    ASSERT_TRUE(console.shows("T:3"));
    EXPECT_THAT(run_server({"backup", backup}, 0), HasSubstr("1 account, 1 world and 0 scores"));
    console.type(".");
    ASSERT_TRUE(console.shows("T:4"));
  }
  EXPECT_THAT(run_server({"restore", backup}, 1), HasSubstr("is using the folder"));
  run_server({"restore", backup, "--data", home.path() / "elsewhere"}, 0);
  restart(home.path() / "elsewhere");
  EXPECT_TRUE(TerminalClient(home, play()).shows("T:3"));

  // The first server was killed, so its last moves are only in its write-ahead log.
  EXPECT_THAT(run_server({"restore", backup}, 0), HasSubstr("before-restore-1"));
  restart(folder);
  EXPECT_TRUE(TerminalClient(home, play()).shows("T:3"));
  restart(folder / "before-restore-1");
  EXPECT_TRUE(TerminalClient(home, play()).shows("T:4"));
}

TEST_F(Storage, ABackupReplacesNothingUnasked) {
  run_server({"backup", backup}, 0);
  EXPECT_THAT(run_server({"backup", backup}, 2), HasSubstr("--force"));
  run_server({"backup", backup, "--force"}, 0);
  EXPECT_THAT(run_server({"backup", store::database_in(folder), "--force"}, 2),
              HasSubstr("another folder"));
  EXPECT_THAT(run_server({"backup", home.path() / "b", "--data", home.path()}, 2),
              HasSubstr("holds no data"));
}

TEST_F(Storage, ARestoreFromAnythingButAWholeBackupChangesNothing) {
  run_server({"backup", backup}, 0);
  stop();
  const std::string whole = read_file(backup).value();
  const auto before = read_file(store::database_in(folder));
  for (const std::string& bytes :
       {std::string(), std::string("a letter"), whole.substr(0, whole.size() / 2), *before}) {
    EXPECT_THAT(run_server({"restore", home.file(bytes)}, 1), HasSubstr("nothing was changed"));
  }
  EXPECT_EQ(read_file(store::database_in(folder)), before);
}

}  // namespace
}  // namespace warren
