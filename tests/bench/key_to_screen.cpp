// How long the terminal client takes from a key to its result on the screen.
#include <atomic>
#include <future>
#include <thread>

#include <fmt/core.h>

#include "bench/benchmarks.hpp"
#include "core/errors.hpp"
#include "support/programs/terminal_client.hpp"

namespace warren {
namespace {

using namespace std::chrono_literals;

std::string turn_on(const std::string& screen) {
  const std::size_t start = screen.rfind(" T:");
  return start == std::string::npos ? ""
                                    : screen.substr(start, screen.find(' ', start + 1) - start);
}

// The hero searches, ten times a second, since that takes a turn wherever they stand. It stops
// early at a key that brings no new turn, as when the hero has died.
load::LoadStats time_keys(TerminalClient& client, int keys) {
  load::LoadStats stats;
  for (int key = 0; key < keys; ++key) {
    std::this_thread::sleep_for(100ms);
    const std::string before = turn_on(client.screen());
    const auto start = load::Clock::now();
    client.type("s");
    bool has_changed = false;
    while (!has_changed && client.await_output(1s))
      has_changed = turn_on(client.screen()) != before;
    if (!has_changed) break;
    stats.add_move(start);
  }
  return stats;
}

void add_key_row(Report& report, const Scale& scale, int others) {
  const BenchServer server;
  load::LoadGenerator crowd(server.port());
  crowd.add_players("hero", others).connect_all();
  std::atomic<bool> is_over = false;
  auto playing = std::async(std::launch::async, [&] {
    return others == 0 ? load::LoadStats() : crowd.play(1, 10min, [&] { return is_over.load(); });
  });
  TempHome home;
  TerminalClient client(home, {"play", "127.0.0.1:" + server.port(), "--name", "Ada", "--world",
                               "Ada", "--role", "fighter", "--seed", "1"});
  const bool has_begun = client.shows(" T:");
  load::LoadStats stats =
      time_keys(client, has_begun ? std::max(5, static_cast<int>(200 * scale.of_times)) : 0);
  is_over = true;
  ensure(playing.get().lost == 0 && has_begun, "the players could not play");
  report.add(others == 0 ? "Nobody" : fmt::format("{} players, at a move a second", others),
             {stats.moves(), stats.wait_ms(50), stats.wait_ms(99), stats.wait_ms(100)});
}

}  // namespace

void measure_key_to_screen(const Scale& scale, Report& report) {
  report.begin("From key to screen",
               {"Who else plays", "Keys timed", "Median, ms", "99th percentile", "Worst"});
  add_key_row(report, scale, 0);
  add_key_row(report, scale, scale.clients(10'000));
}

}  // namespace warren
