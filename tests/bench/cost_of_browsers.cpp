// Compares what a browser's player and a terminal's player cost the server.
#include <deque>

#include <fmt/core.h>

#include "bench/benchmarks.hpp"

namespace warren {
namespace {

// One server, and players who all connect to it in one way.
struct Contender {
  Contender(const char* name, load::Transport transport, const std::string& settings)
      : label(name),
        server(0, settings),
        generator(
            transport == load::Transport::game_port ? server.port() : server.process().web_port,
            transport) {}

  const char* label;
  BenchServer server;
  load::LoadGenerator generator;
  double cpu_us = 0;
  double moves = 0;
};

}  // namespace

// The servers take short turns, so that a change in the machine's speed affects them all alike.
void measure_browser_cost(const Scale& scale, Report& report) {
  constexpr int rounds = 28;
  const int players = scale.clients(500);
  TempHome home;
  const std::string settings =
      fmt::format("http = '0'\ncertificate = '{}'\nwaits.heartbeat_seconds = 60\n",
                  home.file(transport::make_key_and_certificate()).string());
  std::deque<Contender> contenders;
  contenders.emplace_back("Terminal, TLS", load::Transport::game_port, settings);
  contenders.emplace_back("Browser, HTTPS", load::Transport::secure_websocket, settings);
  contenders.emplace_back("Browser, HTTP", load::Transport::plain_websocket, settings);
  for (Contender& one : contenders) one.generator.add_players("hero", players).connect_all();

  for (int round = 0; round < rounds; ++round) {
    for (Contender& one : contenders) {
      const Measurement turn = measure_play(one.generator, one.server.process(), 20, scale.time(2));
      if (turn.stats.lost > 0) throw std::runtime_error("moves were lost");
      one.cpu_us += turn.cpu_us;
      one.moves += turn.stats.moves();
    }
  }

  report.begin("What a browser costs",
               {"Client", "Moves", "CPU a move, µs", "CPU / terminal", "Memory, KiB"});
  const double terminal_us = contenders.front().cpu_us / contenders.front().moves;
  for (const Contender& one : contenders) {
    const double us = one.cpu_us / one.moves;
    report.add(one.label, {one.moves, us, us / terminal_us,
                           static_cast<double>(one.server.process().pss_kib()) / players});
  }
}

}  // namespace warren
