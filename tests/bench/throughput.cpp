// How long moves wait as one server fills up.
#include <tuple>

#include <fmt/core.h>

#include "bench/benchmarks.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

constexpr double longest_good_wait_ms = 10;

struct LoadCase {
  std::string label;
  load::LoadGenerator& generator;
  const Process& server;
  Report& report;

  // Whether 99% of the moves were answered in good time, and none lost.
  [[nodiscard]] bool holds_at(double moves_a_second_each, load::Seconds time) const {
    generator.connect_all();
    Measurement measurement = measure_play(generator, server, moves_a_second_each, time);
    load::LoadStats& stats = measurement.stats;
    report.add(fmt::format("{}, at {}", label, moves_a_second_each),
               {stats.moves() / measurement.seconds, stats.wait_ms(50), stats.wait_ms(99),
                stats.wait_ms(100), stats.lost, measurement.percent_of_a_core(),
                static_cast<double>(server.pss_kib()) / 1'024});
    return stats.wait_ms(99) <= longest_good_wait_ms && stats.lost == 0;
  }
};

// Raises the rate by `step` moves a second for each player, until that has failed twice running.
void ramp_up(const LoadCase& load_case, double step, load::Seconds time) {
  for (int steps = 1, failures = 0; failures < 2 && steps <= 12; ++steps)
    failures = load_case.holds_at(step * steps, time) ? 0 : failures + 1;
}

}  // namespace

void measure_throughput(const Scale& scale, Report& report) {
  const int players = scale.clients(10'000);
  const load::Seconds time = scale.time(8);
  report.begin("Crowds", {"Players, and moves a second each", "Moves a second", "Median wait, ms",
                          "99th percentile", "Worst", "Lost", "CPU, % of a core", "Memory, MiB"});
  const auto with_warren = [&](int count, int threads,
                               const std::function<void(const LoadCase&)>& work) {
    const BenchServer server(0, fmt::format("threads = {}", threads));
    load::LoadGenerator generator(server.port());
    work({fmt::format("{} on {}", count, count_with_noun(threads, "thread")),
          generator.add_players("hero", count), server.process(), report});
  };
  with_warren(scale.clients(1'000), 2,
              [&](const LoadCase& load_case) { std::ignore = load_case.holds_at(1, time); });
  with_warren(players, 1, [&](const LoadCase& load_case) { ramp_up(load_case, 0.5, time); });
  with_warren(players, 2, [&](const LoadCase& load_case) {
    std::ignore = load_case.holds_at(0, time);
    ramp_up(load_case, 0.5, time);
  });
  EchoServer floor(players);
  ramp_up({fmt::format("{} on the floor", players), floor.generator, floor.server, report}, 1,
          time);
}

}  // namespace warren
