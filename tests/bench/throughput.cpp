// How long moves wait as one server fills up.
#include <tuple>

#include <fmt/core.h>

#include "bench/benchmarks.hpp"
#include "core/text.hpp"

namespace warren {
namespace {

constexpr double longest_good_wait_ms = 10;
constexpr double wanted_moves_a_second = 2;

struct Trial {
  std::string label;
  load::LoadGenerator& crowd;
  const Process& server;
  Report& findings;

  // Whether 99% of the moves were answered in good time, and none lost.
  [[nodiscard]] bool holds_at(double moves_a_second_each, load::Seconds time) const {
    crowd.gather();
    Measurement spell = play_a_spell(crowd, server, moves_a_second_each, time);
    load::LoadStats& tally = spell.tally;
    findings.add(
        fmt::format("{}, at {}", label, moves_a_second_each),
        {tally.moves() / spell.seconds, tally.wait_ms(50), tally.wait_ms(99), tally.wait_ms(100),
         tally.lost, spell.percent_of_a_core(), static_cast<double>(server.pss_kib()) / 1'024});
    return tally.wait_ms(99) <= longest_good_wait_ms && tally.lost == 0;
  }
};

// It raises the rate until that has failed twice running.
void ramp_up(const Trial& trial, load::Seconds time) {
  for (int step = 1, failures = 0; failures < 2 && step <= 12; ++step)
    failures = trial.holds_at(0.5 * step, time) ? 0 : failures + 1;
}

}  // namespace

void try_crowds(const Scale& scale, Report& findings) {
  const int players = scale.crowd(10'000);
  const load::Seconds time = scale.time(8);
  findings.begin("Crowds", {"Players, and moves a second each", "Moves a second", "Median wait, ms",
                            "99th percentile", "Worst", "Lost", "CPU, % of a core", "Memory, MiB"});
  const auto with_warren = [&](int count, int threads,
                               const std::function<void(const Trial&)>& work) {
    const BenchServer venue(0, fmt::format("threads = {}", threads));
    load::LoadGenerator crowd(venue.port());
    work({fmt::format("{} on {}", count, count_with_noun(threads, "thread")),
          crowd.add_players("hero", count), venue.server(), findings});
  };
  with_warren(scale.crowd(1'000), 2,
              [&](const Trial& trial) { std::ignore = trial.holds_at(1, time); });
  with_warren(players, 1, [&](const Trial& trial) { ramp_up(trial, time); });
  with_warren(players, 2, [&](const Trial& trial) { ramp_up(trial, time); });
  with_warren(players, 2, [&](Trial trial) {
    trial.label += ", for longer";
    std::ignore = trial.holds_at(0, time);
    std::ignore = trial.holds_at(wanted_moves_a_second, scale.time(60));
  });
  EchoServer floor(players);
  std::ignore =
      Trial{fmt::format("{} on the floor", players), floor.crowd, floor.server, findings}.holds_at(
          wanted_moves_a_second, time);
}

}  // namespace warren
