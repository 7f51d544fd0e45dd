// Whether a server's memory levels off, as bots play, die, join and are watched.
#include <fmt/core.h>

#include "bench/benchmarks.hpp"

namespace warren {

void measure_memory_over_time(const Scale& scale, Report& report) {
  constexpr int rows = 12;
  constexpr int periods_per_row = 30;
  const int players = scale.clients(60);
  const BenchServer server;
  load::LoadGenerator generator(server.port());
  generator.add_players("solo", players, 1, load::PlayStyle::bot)
      .add_players("party", players, 4, load::PlayStyle::bot);
  for (int number = 0; number < players; ++number)
    generator.add(
        load::make_watcher(fmt::format("{}{}", number % 2 == 0 ? "solo" : "party", number)));

  report.begin("An hour of bots", {"Minute", "Moves", "Changes of level", "Endings", "Lost",
                                   "Memory, MiB", "Database, MB"});
  for (int row = 1; row <= rows; ++row) {
    load::LoadStats sum;
    double moves = 0;
    for (int period = 0; period < periods_per_row; ++period) {
      generator.hang_up(2);
      generator.connect_all();
      const load::LoadStats stats = generator.play(5, scale.time(10));
      moves += stats.moves();
      sum.changes_of_level += stats.changes_of_level;
      sum.endings += stats.endings;
      sum.lost += stats.lost;
    }
    report.add(
        fmt::format("{:g}", 5 * row * scale.of_times),
        {moves, sum.changes_of_level, sum.endings, sum.lost,
         static_cast<double>(server.process().pss_kib()) / 1'024, server.stored_megabytes()});
  }
}

}  // namespace warren
