// What a move costs a cluster and its database, and how long it waits.
#include <deque>
#include <tuple>

#include <fmt/core.h>

#include "bench/benchmarks.hpp"
#include "core/text.hpp"
#include "support/programs/daemons.hpp"

namespace warren {
namespace {

class BenchCluster {
 public:
  explicit BenchCluster(int size) {
    for (int count = 0; count < size; ++count) {
      servers_.emplace_back(
          0, fmt::format("threads = 1\nstore = '{}'\ncluster_listen = '127.0.0.1:{}'",
                         postgres_.url(), free_port()));
    }
  }

  [[nodiscard]] std::vector<std::string> ports() const {
    std::vector<std::string> all(servers_.size());
    std::ranges::transform(servers_, all.begin(), &BenchServer::port);
    return all;
  }

  // Plays, and adds a row. Returns false if moves have begun to queue.
  bool add_row(Report& report, const std::string& label, load::LoadGenerator& players, double each,
               load::Seconds time) const {
    const double servers_before = servers_cpu_us();
    const double database_before = microseconds(postgres_.cpu_time());
    const auto start = load::Clock::now();
    load::LoadStats stats = players.play(each, time);
    const load::Seconds taken = load::Clock::now() - start;
    report.add(fmt::format("{}, at {}", label, each),
               {stats.moves() / taken.count(), stats.wait_ms(50), stats.wait_ms(99), stats.lost,
                (servers_cpu_us() - servers_before) / stats.moves(),
                (microseconds(postgres_.cpu_time()) - database_before) / stats.moves()});
    constexpr double queueing_wait_ms = 100;
    return stats.wait_ms(50) < queueing_wait_ms;
  }

 private:
  static double microseconds(std::chrono::duration<double, std::micro> time) {
    return time.count();
  }

  [[nodiscard]] double servers_cpu_us() const {
    double total = 0;
    for (const BenchServer& server : servers_) total += microseconds(server.process().cpu_time());
    return total;
  }

  Postgres postgres_{Postgres::Commits::synced};
  std::deque<BenchServer> servers_;
};

// Each world stays in the memory of the server where it was founded.
void move_to_relays(load::LoadGenerator& players) {
  std::ignore = players.play(0, std::chrono::seconds(3));  // Lets any overload pass.
  players.move_to_next_ports();
  players.connect_all();
}

void add_overload_row(const Scale& scale, Report& report) {
  const BenchCluster cluster(2);
  load::LoadGenerator players(cluster.ports());
  players.add_players("hero", scale.clients(2'000), 1, load::PlayStyle::hasty_walker).connect_all();
  move_to_relays(players);
  cluster.add_row(report, "2 servers, relayed, typing ahead", players, 10, scale.time(30));
}

}  // namespace

void measure_cluster(const Scale& scale, Report& report) {
  report.begin("A cluster",
               {"Servers, and moves a second for each player", "Moves a second", "Median wait, ms",
                "99th percentile", "Lost", "Servers' CPU a move, µs", "Database's CPU a move, µs"});
  for (int size = 1; size <= 3; ++size) {
    const BenchCluster cluster(size);
    load::LoadGenerator players(cluster.ports());
    players.add_players("hero", scale.clients(2'000)).connect_all();
    const auto ramp_up = [&](const char* way) {
      const std::string label = fmt::format("{}, {}", count_with_noun(size, "server"), way);
      for (const double each : {1.0, 2.5, 5.0, 7.5, 10.0}) {
        if (!cluster.add_row(report, label, players, each, scale.time(6))) break;
      }
    };
    ramp_up("direct");
    if (size == 1) continue;
    move_to_relays(players);
    ramp_up("relayed");
  }
  add_overload_row(scale, report);
}

}  // namespace warren
