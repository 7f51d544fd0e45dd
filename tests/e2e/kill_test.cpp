// SIGKILL at random moments, under parties that trade, change level and die. WARREN_ROUNDS asks for
// more rounds than the usual few.
#include <csignal>
#include <cstdlib>
#include <thread>

#include <gmock/gmock.h>

#include "store/data_folder.hpp"
#include "store/sqlite/sqlite_database.hpp"
#include "support/durability/store_auditor.hpp"
#include "support/programs/process.hpp"
#include "support/programs/raw_client.hpp"

namespace warren {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

class Killing : public testing::Test {
 protected:
  Killing() {
    Server first(home, flags);
    first.signal(SIGTERM);
    EXPECT_EQ(first.exit_code(), 0);
    store::SqliteDatabase database(store::database_in(folder));
    service::StoreAuditor::prepare(database);
  }

  // The kill comes from another thread, so that it falls anywhere in the traffic.
  void play_until_killed(int longest_life_ms) {
    Server server(home, flags);
    std::deque<RawClient> connections;
    for (service::TrackedPlayer& tracked : tracked_players) {
      RawClient& connection = connections.emplace_back(server.port, tls);
      connection.say("hello { protocol_version: 1 }");
      tracked.set_sender(
          [&connection](const v1::ClientMessage& message) { connection.send(message); });
    }
    const std::jthread killer([&server, life = milliseconds(rng.between(0, longest_life_ms))] {
      std::this_thread::sleep_for(life);
      server.signal(SIGKILL);
    });
    do {
      for (std::size_t i = 0; i < connections.size(); ++i) {
        while (const auto message = connections[i].receive(milliseconds(0)))
          tracked_players[i].receive(*message);
        tracked_players[i].play();
      }
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    } while (!std::ranges::all_of(connections, &RawClient::is_closed));
    for (service::TrackedPlayer& tracked : tracked_players) tracked.set_sender(nullptr);
    EXPECT_EQ(server.exit_code(), -1) << server.errors();
  }

  void kill_while_starting() {
    Arguments arguments{WARREN_SERVER, "serve", "--listen", "127.0.0.1:0"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const Process server(home, arguments);
    std::this_thread::sleep_for(milliseconds(rng.between(0, 80)));
  }

  // Audits a copy of the data folder, so that the server itself must recover the files which the
  // kill left.
  std::vector<std::string> faults() {
    const TempHome copy;
    std::filesystem::remove(store::admin_socket_in(folder));
    std::filesystem::copy(folder, copy.path());
    store::SqliteDatabase database(store::database_in(copy.path()));
    EXPECT_EQ(database.query("PRAGMA quick_check").at(0).at(0).bytes, "ok");
    return auditor.faults(database, tracked_players);
  }

  TempHome home;
  std::filesystem::path folder = home.path() / "data";
  Arguments flags{"--data", folder, "--config",
                  home.file("waits.go_on_seconds = 0\nlimits.commands_per_second = 100000")};
  transport::TlsContext tls = transport::client_tls("127.0.0.1");
  game::Rng rng{game::derive_key("killing", "1")};
  std::deque<service::TrackedPlayer> tracked_players = service::three_parties();
  service::StoreAuditor auditor;
};

TEST_F(Killing, LosesNothingThatWasSeenAndRepeatsNothing) {
  const char* const asked = std::getenv("WARREN_ROUNDS");
  const int rounds = asked == nullptr ? 5 : std::stoi(asked);
  const auto has_shown_enough = [&] {
    return auditor.coverage.gifts > 0 && auditor.coverage.level_changes > 0 &&
           auditor.coverage.endings > 0;
  };
  int round = 0;
  for (; round < rounds || !has_shown_enough(); ++round) {
    ASSERT_LT(round, rounds + 300) << "the games go nowhere";
    // In a slow build, the server must live longer for its games to get anywhere.
    play_until_killed(600 * (1 + std::max(0, round - rounds) / 2));
    if (rng.one_in(4)) kill_while_starting();
    ASSERT_THAT(faults(), testing::IsEmpty()) << "in round " << round;
  }
  std::cout << round << " rounds, with " << service::to_string(auditor.coverage) << '\n';
}

}  // namespace
}  // namespace warren
