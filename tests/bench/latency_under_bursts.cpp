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

// Those who are not being timed stand for other machines, so they get only the CPU that is left.
template <class Work>
auto in_the_background(const Work& work) {
  return std::async(std::launch::async, [work] {
    const sched_param lowest{};
    sched_setscheduler(0, SCHED_IDLE, &lowest);
    return work();
  });
}

// Times a crowd's moves while something else is done, which gives a count of its own.
void add_waits(Report& findings, const std::string& label, LoadGenerator& timed,
               double moves_a_second_each, const std::function<double()>& meanwhile) {
  const auto start = load::Clock::now();
  std::future<double> count = in_the_background(meanwhile);
  LoadStats tally = timed.play(moves_a_second_each, 10min,
                               [&] { return count.wait_for(0s) == std::future_status::ready; });
  findings.add(label,
               {count.get(), load::Seconds(load::Clock::now() - start).count(), tally.moves(),
                tally.wait_ms(50), tally.wait_ms(99), tally.wait_ms(100), tally.lost});
}

void begin_waits(Report& findings, const std::string& title, const std::string& counted) {
  findings.begin(title, {"Meanwhile", counted, "Seconds", "Moves timed", "Median wait, ms",
                         "99th percentile", "Worst", "Lost"});
}

double pass(load::Seconds time) {
  std::this_thread::sleep_for(time);
  return 0;
}

}  // namespace

void try_watchers(const Scale& scale, Report& findings) {
  constexpr double moves_a_second = 10;
  const load::Seconds time = scale.time(40);
  const BenchServer venue(1);
  LoadGenerator player(venue.port());
  player.add_players("deep", 1).gather();
  begin_waits(findings, "One game and its watchers", "Updates to watchers");
  add_waits(findings, "Nobody watches", player, moves_a_second, [&] { return pass(time); });

  const int count = scale.crowd(5'000);
  LoadGenerator watchers(venue.port());
  for (int number = 0; number < count; ++number) watchers.add(load::make_watcher("deep0"));
  add_waits(findings, fmt::format("{} come", count), player, moves_a_second, [&] {
    watchers.gather();
    return NAN;
  });
  add_waits(findings, fmt::format("{} watch", count), player, moves_a_second,
            [&] { return static_cast<double>(watchers.play(0, time).updates); });
}

void try_storms(const Scale& scale, Report& findings) {
  const int deep_count = scale.crowd(500);
  const int count = scale.crowd(5'000);
  const BenchServer venue(deep_count);
  LoadGenerator timed(venue.port());
  timed.add_players("hero", scale.crowd(1'000)).gather();
  const auto meanwhile = [&](const std::string& label, const std::function<double()>& work) {
    add_waits(findings, label, timed, 2, work);
  };
  begin_waits(findings, "Storms", "How many");
  meanwhile("Nothing", [&] { return pass(scale.time(10)); });

  meanwhile("Deep worlds open at once", [&] {
    LoadGenerator(venue.port()).add_players("deep", deep_count).gather(deep_count);
    return deep_count;
  });
  const auto closing = load::Clock::now() + 60s;
  {
    LoadGenerator storm(venue.port());
    meanwhile("New names sign in and found worlds", [&] {
      storm.add_players("new", count).gather();
      return count;
    });
    meanwhile("They all hang up and reconnect at once", [&] {
      storm.hang_up();
      storm.gather(count);
      return count;
    });
    meanwhile("They all leave at once", [&] {
      storm.hang_up();
      return count + pass(3s);
    });
  }
  meanwhile("Bots change level, as the deep worlds are saved and closed", [&] {
    LoadGenerator bots(venue.port());
    bots.add_players("bot", scale.crowd(100), 1, load::PlayStyle::bot).gather();
    const load::Seconds time = std::max<load::Seconds>(closing + 10s - load::Clock::now(), 20s);
    return static_cast<double>(bots.play(20, time * scale.of_times).changes_of_level);
  });
}

}  // namespace warren
