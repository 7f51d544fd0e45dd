// The load generator, on a small scale. These test what it counts, and not how fast the server is.
#include <thread>

#include <gtest/gtest.h>

#include "support/load/load_generator.hpp"
#include "support/programs/process.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

TEST(Load, EveryMoveThatFallsDueIsAccountedForAndWatchersMissNoUpdate) {
  TempHome home;
  const Server server(home, {"--config", home.file("threads = 3")});
  load::LoadGenerator players(server.port);
  players.add_players("solo", 6).add_players("party", 4, 4).connect_all();
  load::LoadGenerator watchers(server.port);
  for (int count = 0; count < 20; ++count) watchers.add(load::make_watcher("party0"));
  watchers.connect_all();

  for (int round = 0; round < 2; ++round) {
    const load::LoadStats stats = players.play(40, 1s);
    EXPECT_GT(stats.moves(), 0);
    EXPECT_EQ(stats.lost, 0);
    EXPECT_LE(std::ssize(stats.waits_ms) + stats.wasted + stats.skipped, 400);
    players.hang_up();
    players.connect_all();
  }
  EXPECT_TRUE(eventually([&] { return watchers.play(0, 50ms).updates > 0; }));
}

TEST(Load, AStallCountsAgainstEveryMoveThatFellDueInIt) {
  TempHome home;
  const Server server(home);
  load::LoadGenerator player(server.port);
  player.add_players("solo", 1).connect_all();
  server.freeze();
  const std::jthread waker([&] {
    std::this_thread::sleep_for(1s);
    server.thaw();
  });
  load::LoadStats stats = player.play(50, 500ms);
  EXPECT_GT(stats.moves(), 1);
  EXPECT_GT(stats.wait_ms(0), 100);
}

}  // namespace
}  // namespace warren
