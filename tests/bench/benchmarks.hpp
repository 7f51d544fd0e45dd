// The benchmarks of warren-bench, and the helpers they share. docs/performance.md gives the method
// of each benchmark.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "bench/report.hpp"
#include "support/load/load_generator.hpp"
#include "support/programs/process.hpp"

namespace warren {

// Factors that scale the number of clients and the length of each benchmark, for a quick run.
struct Scale {
  double of_clients = 1;
  double of_times = 1;

  [[nodiscard]] int clients(int full) const {
    return std::max(4, static_cast<int>(full * of_clients));
  }
  [[nodiscard]] load::Seconds time(double seconds) const {
    return load::Seconds(seconds * of_times);
  }
};

// A real server with its default settings, except that the limits on one address or account are
// raised.
class BenchServer {
 public:
  // The server starts with `deep_worlds` stored worlds, whose players are deep0, deep1 and so on.
  explicit BenchServer(int deep_worlds = 0, const std::string& more_settings = "");

  [[nodiscard]] const Server& process() const { return *server_; }
  [[nodiscard]] const std::string& port() const { return server_->port; }
  [[nodiscard]] double stored_megabytes() const;

 private:
  TempHome home_;
  std::optional<Server> server_;
};

// A running warren-echo, and clients for it that have not yet connected.
struct EchoServer {
  explicit EchoServer(int callers);

  TempHome home;
  Process server;
  load::LoadGenerator generator;
};

// The results of a period of play, and the CPU time that it cost the server.
struct Measurement {
  load::LoadStats stats;
  double cpu_us = 0;
  double seconds = 0;

  [[nodiscard]] double cpu_us_a_move() const { return cpu_us / stats.moves(); }
  [[nodiscard]] double percent_of_a_core() const { return cpu_us / seconds / 1e4; }
};

[[nodiscard]] Measurement measure_play(load::LoadGenerator& generator, const Process& server,
                                       double moves_a_second_each, load::Seconds time);

enum class CostRow : std::uint8_t { alone, deep, parties, quiet };

void measure_costs(const Scale& scale, Report& report);
// Measures only one row of measure_costs(), for running under a profiler.
void measure_one_cost(const Scale& scale, Report& report, CostRow row);
void measure_browser_cost(const Scale& scale, Report& report);
void measure_growth(const Scale& scale, Report& report);
void measure_cluster(const Scale& scale, Report& report);
void measure_overload(const Scale& scale, Report& report);
void measure_key_to_screen(const Scale& scale, Report& report);
void measure_throughput(const Scale& scale, Report& report);
void measure_watcher_latency(const Scale& scale, Report& report);
void measure_burst_latency(const Scale& scale, Report& report);
void measure_memory_over_time(const Scale& scale, Report& report);

}  // namespace warren
