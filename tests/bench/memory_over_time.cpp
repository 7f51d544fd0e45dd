// Whether a server's memory levels off, as bots play, die, join and are watched.
#include <fmt/core.h>

#include "bench/benchmarks.hpp"

namespace warren {

void try_an_hour(const Scale& scale, Report& findings) {
  constexpr int rows = 12;
  constexpr int spells_in_a_row = 30;
  const int players = scale.crowd(60);
  const BenchServer venue;
  load::LoadGenerator crowd(venue.port());
  crowd.add_players("solo", players, 1, load::PlayStyle::bot)
      .add_players("party", players, 4, load::PlayStyle::bot);
  for (int number = 0; number < players; ++number)
    crowd.add(load::make_watcher(fmt::format("{}{}", number % 2 == 0 ? "solo" : "party", number)));

  findings.begin("An hour of bots", {"Minute", "Moves", "Changes of level", "Endings", "Lost",
                                     "Memory, MiB", "Database, MB"});
  for (int row = 1; row <= rows; ++row) {
    load::LoadStats sum;
    double moves = 0;
    for (int spell = 0; spell < spells_in_a_row; ++spell) {
      crowd.hang_up(2);
      crowd.gather();
      const load::LoadStats tally = crowd.play(5, scale.time(10));
      moves += tally.moves();
      sum.changes_of_level += tally.changes_of_level;
      sum.endings += tally.endings;
      sum.lost += tally.lost;
    }
    findings.add(fmt::format("{:g}", 5 * row * scale.of_times),
                 {moves, sum.changes_of_level, sum.endings, sum.lost,
                  static_cast<double>(venue.server().pss_kib()) / 1'024, venue.stored_megabytes()});
  }
}

}  // namespace warren
