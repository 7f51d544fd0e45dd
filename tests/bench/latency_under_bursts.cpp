// How long some players wait while the server is busy with others.
#include <cmath>
#include <future>
#include <thread>

#include <fmt/core.h>
#include <sched.h>

#include "bench/benchmarks.hpp"

namespace warren {
namespace {

using load::LoadGenerator;
using load::LoadStats;
using namespace std::chrono_literals;

// Runs `work` on a thread of the lowest priority. The clients that are not being timed stand for
// other machines, so they get only the CPU time that is left over.
template <class Work>
auto in_the_background(const Work& work) {
  return std::async(std::launch::async, [work] {
    const sched_param lowest{};
    sched_setscheduler(0, SCHED_IDLE, &lowest);
    return work();
  });
}

// Times the moves of the `timed` clients while `meanwhile` runs, and adds a row to the report. The
// number that `meanwhile` returns is the row's first figure.
void add_latency_row(Report& report, const std::string& label, LoadGenerator& timed,
                     double moves_a_second_each, const std::function<double()>& meanwhile) {
  const auto start = load::Clock::now();
  std::future<double> count = in_the_background(meanwhile);
  LoadStats stats = timed.play(moves_a_second_each, 10min,
                               [&] { return count.wait_for(0s) == std::future_status::ready; });
  report.add(label, {count.get(), load::Seconds(load::Clock::now() - start).count(), stats.moves(),
                     stats.wait_ms(50), stats.wait_ms(99), stats.wait_ms(100), stats.lost});
}

void begin_latency_table(Report& report, const std::string& title, const std::string& counted) {
  report.begin(title, {"Meanwhile", counted, "Seconds", "Moves timed", "Median wait, ms",
                       "99th percentile", "Worst", "Lost"});
}

double do_nothing_for(load::Seconds time) {
  std::this_thread::sleep_for(time);
  return 0;
}

}  // namespace

void measure_watcher_latency(const Scale& scale, Report& report) {
  constexpr double moves_a_second = 10;
  const load::Seconds time = scale.time(40);
  const BenchServer server(1);
  LoadGenerator player(server.port());
  player.add_players("deep", 1).connect_all();
  begin_latency_table(report, "One game and its watchers", "Updates to watchers");
  add_latency_row(report, "Nobody watches", player, moves_a_second,
                  [&] { return do_nothing_for(time); });

  const int count = scale.clients(5'000);
  LoadGenerator watchers(server.port());
  for (int number = 0; number < count; ++number) watchers.add(load::make_watcher("deep0"));
  add_latency_row(report, fmt::format("{} come", count), player, moves_a_second, [&] {
    watchers.connect_all();
    return NAN;
  });
  add_latency_row(report, fmt::format("{} watch", count), player, moves_a_second,
                  [&] { return static_cast<double>(watchers.play(0, time).updates); });
}

void measure_burst_latency(const Scale& scale, Report& report) {
  const int deep_count = scale.clients(500);
  const int count = scale.clients(5'000);
  const BenchServer server(deep_count);
  LoadGenerator timed(server.port());
  timed.add_players("hero", scale.clients(1'000)).connect_all();
  const auto meanwhile = [&](const std::string& label, const std::function<double()>& work) {
    add_latency_row(report, label, timed, 2, work);
  };
  begin_latency_table(report, "Storms", "How many");
  meanwhile("Nothing", [&] { return do_nothing_for(scale.time(10)); });

  meanwhile("Deep worlds open at once", [&] {
    LoadGenerator(server.port()).add_players("deep", deep_count).connect_all(deep_count);
    return deep_count;
  });
  const auto closing = load::Clock::now() + 60s;
  {
    LoadGenerator storm(server.port());
    meanwhile("New names sign in and found worlds", [&] {
      storm.add_players("new", count).connect_all();
      return count;
    });
    meanwhile("They all hang up and reconnect at once", [&] {
      storm.hang_up();
      storm.connect_all(count);
      return count;
    });
    meanwhile("They all leave at once", [&] {
      storm.hang_up();
      return count + do_nothing_for(3s);
    });
  }
  meanwhile("Bots change level, as the deep worlds are saved and closed", [&] {
    LoadGenerator bots(server.port());
    bots.add_players("bot", scale.clients(100), 1, load::PlayStyle::bot).connect_all();
    const load::Seconds time = std::max<load::Seconds>(closing + 10s - load::Clock::now(), 20s);
    return static_cast<double>(bots.play(20, time * scale.of_times).changes_of_level);
  });
}

}  // namespace warren
