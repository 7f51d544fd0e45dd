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
    std::deque<RawClient> lines;
    for (service::TrackedPlayer& witness : witnesses) {
      RawClient& line = lines.emplace_back(server.port, tls);
      line.say("hello { protocol_version: 1 }");
      witness.set_line([&line](const v1::ClientMessage& message) { line.send(message); });
    }
    const std::jthread killer([&server, life = milliseconds(rng.between(0, longest_life_ms))] {
      std::this_thread::sleep_for(life);
      server.signal(SIGKILL);
    });
    do {
      for (std::size_t i = 0; i < lines.size(); ++i) {
        while (const auto message = lines[i].receive(milliseconds(0)))
          witnesses[i].receive(*message);
        witnesses[i].play();
      }
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    } while (!std::ranges::all_of(lines, &RawClient::is_closed));
    for (service::TrackedPlayer& witness : witnesses) witness.set_line(nullptr);
    EXPECT_EQ(server.exit_code(), -1) << server.errors();
  }

  void kill_while_starting() {
    Arguments arguments{WARREN_SERVER, "serve", "--listen", "127.0.0.1:0"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const Process server(home, arguments);
    std::this_thread::sleep_for(milliseconds(rng.between(0, 80)));
  }

  // Of a copy, so that it is the server that recovers the files which the kill left.
  std::vector<std::string> faults() {
    const TempHome copy;
    std::filesystem::remove(store::admin_socket_in(folder));
    std::filesystem::copy(folder, copy.path());
    store::SqliteDatabase database(store::database_in(copy.path()));
    EXPECT_EQ(database.query("PRAGMA quick_check").at(0).at(0).bytes, "ok");
    return audit.faults(database, witnesses);
  }

  TempHome home;
  std::filesystem::path folder = home.path() / "data";
  Arguments flags{"--data", folder, "--config",
                  home.file("waits.go_on_seconds = 0\nlimits.commands_per_second = 100000")};
  transport::TlsContext tls = transport::client_tls("127.0.0.1");
  game::Rng rng{game::derive_key("killing", "1")};
  std::deque<service::TrackedPlayer> witnesses = service::three_parties();
  service::StoreAuditor audit;
};

TEST_F(Killing, LosesNothingThatWasSeenAndRepeatsNothing) {
  const char* const asked = std::getenv("WARREN_ROUNDS");
  const int rounds = asked == nullptr ? 5 : std::stoi(asked);
  const auto has_shown_enough = [&] {
    return audit.tally.gifts > 0 && audit.tally.level_changes > 0 && audit.tally.endings > 0;
  };
  int round = 0;
  for (; round < rounds || !has_shown_enough(); ++round) {
    ASSERT_LT(round, rounds + 300) << "the games go nowhere";
    // A slow build needs longer lives for its games to get anywhere.
    play_until_killed(600 * (1 + std::max(0, round - rounds) / 2));
    if (rng.one_in(4)) kill_while_starting();
    ASSERT_THAT(faults(), testing::IsEmpty()) << "in round " << round;
  }
  std::cout << round << " rounds, with " << service::to_string(audit.tally) << '\n';
}

}  // namespace
}  // namespace warren
