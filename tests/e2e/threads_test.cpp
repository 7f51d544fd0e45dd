// The connections of a party move to the thread that has their world.
#include <fstream>
#include <map>

#include <gmock/gmock.h>

#include "support/load/load_generator.hpp"
#include "support/programs/process.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

// Each thread's event loop has an epoll instance, for which Linux lists the files that it watches.
std::map<std::string, int> watched_files_by_loop(const Process& server) {
  std::map<std::string, int> counts;
  const std::string folder = "/proc/" + std::to_string(server.id()) + "/fdinfo";
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::ifstream lines(file.path());
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("tfd:")) ++counts[file.path().filename()];
    }
  }
  return counts;
}

struct PartyOnThreads : testing::TestWithParam<load::Transport> {
  PartyOnThreads() { party.add_players("hero", 6, 6).connect_all(); }

  // Returns the most connections that any one loop has.
  int most_on_one_loop() {
    int most = 0;
    for (const auto& [loop, count] : watched_files_by_loop(server))
      most = std::max(most, count - at_first[loop]);
    return most;
  }

  TempHome home;
  Server server{home,
                {"--config", home.file("threads = 3\nhttp = '0'\nwaits.heartbeat_seconds = 1")}};
  std::map<std::string, int> at_first = watched_files_by_loop(server);
  load::LoadGenerator party{
      GetParam() == load::Transport::game_port ? server.port : server.web_port, GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Clients, PartyOnThreads,
                         testing::Values(load::Transport::game_port,
                                         load::Transport::plain_websocket),
                         [](const auto& test) { return test.index == 0 ? "Terminal" : "Browser"; });

TEST_P(PartyOnThreads, GathersOnOneLoopLosesNoMoveAndIsStillCutOffWhenSilent) {
  EXPECT_TRUE(eventually([&] { return most_on_one_loop() == 6; }));
  const load::LoadStats stats = party.play(40, 300ms);
  EXPECT_GT(stats.moves(), 0);
  EXPECT_EQ(stats.lost, 0);
  EXPECT_TRUE(eventually([&] { return most_on_one_loop() == 0; }));
  EXPECT_THAT(server.errors(), testing::HasSubstr("silent for too long"));
}

}  // namespace
}  // namespace warren
