// What players and watchers get from a server that is offered more moves than it can play.
#include <future>

#include <fmt/core.h>

#include "bench/benchmarks.hpp"

namespace warren {
namespace {

// Returns one sixth of a run's waits, which are in the order of their answers.
load::LoadStats sixth_of(const load::LoadStats& stats, int number) {
  const std::ptrdiff_t size = std::ssize(stats.waits_ms) / 6;
  const auto first = stats.waits_ms.begin() + number * size;
  return {.waits_ms = {first, first + size}};
}

}  // namespace

// The server has one thread, so that the generator can have a core to outrun it with.
void measure_overload(const Scale& scale, Report& report) {
  const int count = scale.clients(10'000);
  const BenchServer server(0, "threads = 1");
  load::LoadGenerator players(server.port());
  players.add_players("hero", count, 1, load::PlayStyle::hasty_walker).connect_all();
  load::LoadGenerator watchers(server.port());
  for (int number = 0; number < count / 100; ++number)
    watchers.add(load::make_watcher(fmt::format("hero{}", number)));
  watchers.connect_all();

  report.begin("Overload",
               {"Offered a second", "Played a second", "Dropped a second", "Median wait, ms",
                "99th percentile, first sixth", "99th percentile, last sixth", "Worst", "Lost",
                "New heroes refused", "Updates in a watcher's packet"});
  const auto offer = [&](double each, double seconds, const char* when) {
    const load::Seconds time = scale.time(seconds);
    auto watching = std::async(std::launch::async, [&] { return watchers.play(0, time); });
    load::LoadStats stats = players.play(each, time);
    const load::LoadStats watched = watching.get();
    const double first = sixth_of(stats, 0).wait_ms(99);
    const double last = sixth_of(stats, 5).wait_ms(99);
    report.add(
        fmt::format("{:.0f}, {}", each * count, when),
        {stats.moves() / time.count(), static_cast<double>(stats.dropped) / time.count(),
         stats.wait_ms(50), first, last, stats.wait_ms(100), stats.lost, stats.turned_away,
         static_cast<double>(watched.updates) / static_cast<double>(watched.reads_with_updates)});
  };
  offer(0.5, 10, "before");
  offer(2, 60, "for a minute");
  offer(0.5, 10, "after");
}

}  // namespace warren
