// warren-siege: starts its own server, and measures one player's latency while many other
// connections misbehave.
#include <algorithm>
#include <atomic>
#include <iostream>
#include <thread>

#include <fmt/core.h>

#include "core/program.hpp"
#include "support/programs/bad_clients.hpp"
#include "support/programs/process.hpp"

namespace warren {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto time_between_moves = 10ms;
// At this interval, the clients that never read ask for views at half the rate that is allowed.
constexpr auto time_between_rounds = 100ms;
constexpr auto max_duration = 3min;

// Times commands while `goes_on` is true, and prints a row of the table. The player renames an
// item, which is stored and shown like a move but wakes no monster. Each command is timed from when
// it was due, so that a stall cannot hide.
void report(const std::string& label, const Server& server, RawClient& player,
            const std::function<bool()>& goes_on) {
  std::vector<double> waits_ms;
  long peak_kib = 0;
  for (Clock::time_point due = Clock::now(); goes_on(); due += time_between_moves) {
    std::this_thread::sleep_until(due);
    player.say(fmt::format("command {{ action {{ call {{ letter: 'a' text: 'n{}' }} }} }}",
                           waits_ms.size()));
    ensure(player.await(v1::ServerMessage::kAnswer).answer().outcome() == v1::Answer::DONE,
           "a move was not done");
    waits_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - due).count());
    peak_kib = std::max(peak_kib, server.memory_kib());
  }
  std::ranges::sort(waits_ms);
  std::cout << fmt::format("| {} | {} | {:.1f} | {:.1f} | {:.1f} | {} |\n", label, waits_ms.size(),
                           waits_ms[waits_ms.size() / 2], waits_ms[waits_ms.size() * 99 / 100],
                           waits_ms.back(), peak_kib / 1'024)
            << std::flush;
}

std::function<bool()> for_some_seconds() {
  return [end = Clock::now() + 5s] { return Clock::now() < end; };
}

void run(CLI::App& app, int argc, char** argv) {
  int connections = 1'000;
  app.add_option("--connections", connections)->check(CLI::Range(1, 10'000))->capture_default_str();
  app.parse(argc, argv);

  TempHome home;
  const Server server(home, {"--config", home.file("limits.connections_per_address = 20000")});
  RawClient player(server.port, transport::client_tls("127.0.0.1"));
  player.enter("Ada", "w");
  std::cout << "| When | Commands | Median, ms | 99th percentile | Worst | Server's memory, MiB "
               "|\n|---|---|---|---|---|---|\n";
  report("Before", server, player, for_some_seconds());

  std::atomic<bool> is_over = false;
  int left_open = 0;
  std::jthread bad_client_thread([&] {
    BadClients bad_clients(server.port, "Ada");
    for (int i = 0; i < connections; ++i) bad_clients.add_connection();
    for (const auto end = Clock::now() + max_duration;
         bad_clients.open_connections() > 0 && Clock::now() < end;) {
      bad_clients.misbehave();
      std::this_thread::sleep_for(time_between_rounds);
    }
    left_open = bad_clients.open_connections();
    is_over = true;
  });
  report("During", server, player, [&] { return !is_over; });
  bad_client_thread.join();
  report("After", server, player, for_some_seconds());
  std::cout << fmt::format("\nThe server closed {} of the {} connections.\n",
                           connections - left_open, connections);
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-siege", "Measures a player's wait beside hostile connections.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
