// Measures what a player costs in Warren, NetHack and Crawl. The "floor" in the table is
// warren-echo, a server that does nothing but TLS.
#include <algorithm>
#include <cmath>
#include <map>

#include "bench/benchmarks.hpp"
#include "bench/other_games.hpp"

namespace warren {
namespace {

using load::LoadGenerator;

struct Pace {
  int players = 0;
  double moves_a_second_each = 0;
  load::Seconds time;
};

// The run is long enough for each world to take a snapshot and store its recording.
Pace busy_pace(const Scale& scale) { return {scale.clients(500), 20, scale.time(55)}; }

Pace quiet_pace(const Scale& scale) { return {scale.clients(20), 10, scale.time(10)}; }

struct Measured {
  Cost cost;
  double mean_depth = 0;
  double added_kib_a_player = NAN;  // Leaves out what the server took before anybody came.
};

Measured run_on(const Process& server, LoadGenerator& generator, const Pace& pace) {
  const long idle_kib = server.pss_kib();
  generator.connect_all();
  const Measurement measurement =
      measure_play(generator, server, pace.moves_a_second_each, pace.time);
  const load::LoadStats& stats = measurement.stats;
  if (stats.lost > 0) throw std::runtime_error("moves were lost");
  return {{measurement.cpu_us_a_move(), static_cast<double>(server.pss_kib()) / pace.players,
           static_cast<double>(stats.bytes) / stats.moves()},
          static_cast<double>(stats.depths) / stats.moves(),
          static_cast<double>(server.pss_kib() - idle_kib) / pace.players};
}

Cost cost_of_echo_server(const Pace& pace) {
  EchoServer floor(pace.players);
  return run_on(floor.server, floor.generator, pace).cost;
}

Measured run_warren(const Pace& pace, int in_a_party, bool is_deep = false) {
  const BenchServer server(is_deep ? pace.players : 0);
  LoadGenerator generator(server.port());
  return run_on(server.process(),
                generator.add_players(is_deep ? "deep" : "hero", pace.players, in_a_party), pace);
}

Measured run_row(CostRow row, const Scale& scale) {
  if (row == CostRow::quiet) return run_warren(quiet_pace(scale), 1);
  Pace pace = busy_pace(scale);
  if (row != CostRow::alone) pace.players /= 2;
  return run_warren(pace, row == CostRow::parties ? 4 : 1, row == CostRow::deep);
}

Cost mean_of(const std::vector<Cost>& costs) {
  const auto count = static_cast<double>(costs.size());
  Cost mean;
  for (const Cost& cost : costs) {
    mean.cpu_us_a_move += cost.cpu_us_a_move / count;
    mean.kib_a_player += cost.kib_a_player / count;
    mean.bytes_a_move += cost.bytes_a_move / count;
  }
  return mean;
}

}  // namespace

void measure_one_cost(const Scale& scale, Report& report, CostRow row) {
  report.begin("One cost", {"Server", "CPU a move, µs", "Memory, KiB", "Bytes a move"});
  const auto [cpu, kib, bytes] = run_row(row, scale).cost;
  report.add("Warren", {cpu, kib, bytes});
}

void measure_costs(const Scale& scale, Report& report) {
  const Pace busy = busy_pace(scale);
  const Pace quiet = quiet_pace(scale);

  const int keys = std::max(10, static_cast<int>(200 * scale.of_times));
  const Cost unknown{NAN, NAN, NAN};
  const Cost crawl = cost_of(OtherGame::crawl, quiet.players, keys).value_or(unknown);
  const Cost floor = cost_of_echo_server(busy);
  const Cost quiet_floor = cost_of_echo_server(quiet);

  // NetHack's runs differ widely, so there is one before each of Warren's.
  std::vector<Cost> nethack_runs;
  std::map<CostRow, Measured> runs;
  for (const CostRow row : {CostRow::alone, CostRow::deep, CostRow::parties, CostRow::quiet}) {
    nethack_runs.push_back(cost_of(OtherGame::nethack, quiet.players, keys).value_or(unknown));
    runs[row] = run_row(row, scale);
  }
  const Cost nethack = mean_of(nethack_runs);
  const auto [cheapest, dearest] = std::ranges::minmax(nethack_runs, {}, &Cost::cpu_us_a_move);

  report.begin("What a player costs", {"Server", "Mean depth", "CPU a move, µs", "Memory, KiB",
                                       "Bytes a move", "CPU / NetHack", "CPU / floor",
                                       "Memory / NetHack", "Bytes / NetHack", "Memory added, KiB"});
  const auto add = [&](const std::string& label, const Measured& run, const Cost& its_floor) {
    const auto [cpu, kib, bytes] = run.cost;
    report.add(label, {run.mean_depth, cpu, kib, bytes, cpu / nethack.cpu_us_a_move,
                       cpu / its_floor.cpu_us_a_move, kib / nethack.kib_a_player,
                       bytes / nethack.bytes_a_move, run.added_kib_a_player});
  };
  add("NetHack", {nethack, 1}, floor);
  add("NetHack, its cheapest run", {cheapest, 1}, floor);
  add("NetHack, its dearest run", {dearest, 1}, floor);
  add("Crawl", {crawl, 1}, floor);
  add("Floor", {floor, NAN}, floor);
  add("Warren", runs.at(CostRow::alone), floor);
  add("Warren, deep", runs.at(CostRow::deep), floor);
  add("Warren, parties of four", runs.at(CostRow::parties), floor);
  add("Floor, nearly idle", {quiet_floor, NAN}, quiet_floor);
  add("Warren, nearly idle", runs.at(CostRow::quiet), quiet_floor);
}

}  // namespace warren
