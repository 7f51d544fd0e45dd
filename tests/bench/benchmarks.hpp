// The parts of warren-bench. docs/performance.md has the method of each.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "bench/report.hpp"
#include "support/load/load_generator.hpp"
#include "support/programs/process.hpp"

namespace warren {

// Shares of the full crowds and times, for a quick look.
struct Scale {
  double of_crowds = 1;
  double of_times = 1;

  [[nodiscard]] int crowd(int full) const {
    return std::max(4, static_cast<int>(full * of_crowds));
  }
  [[nodiscard]] load::Seconds time(double seconds) const {
    return load::Seconds(seconds * of_times);
  }
};

// A real server with its default settings, but for the limits on one address.
class BenchServer {
 public:
  // With so many deep worlds, whose players are deep0, deep1 and so on.
  explicit BenchServer(int deep_worlds = 0, const std::string& more_settings = "");

  [[nodiscard]] const Server& server() const { return *server_; }
  [[nodiscard]] const std::string& port() const { return server_->port; }
  [[nodiscard]] double stored_megabytes() const;

 private:
  TempHome home_;
  std::optional<Server> server_;
};

// warren-echo, with a crowd that has yet to gather.
struct EchoServer {
  explicit EchoServer(int callers);

  TempHome home;
  Process server;
  load::LoadGenerator crowd;
};

// A spell of play, and what it cost a server.
struct Measurement {
  load::LoadStats tally;
  double cpu_us = 0;
  double seconds = 0;

  [[nodiscard]] double cpu_us_a_move() const { return cpu_us / tally.moves(); }
  [[nodiscard]] double percent_of_a_core() const { return cpu_us / seconds / 1e4; }
};

[[nodiscard]] Measurement play_a_spell(load::LoadGenerator& crowd, const Process& server,
                                       double moves_a_second_each, load::Seconds time);

void try_costs(const Scale& scale, Report& findings);
// Only Warren's first row of the costs, to run under a profiler.
void try_one_cost(const Scale& scale, Report& findings);
void try_crowds(const Scale& scale, Report& findings);
void try_watchers(const Scale& scale, Report& findings);
void try_storms(const Scale& scale, Report& findings);
void try_an_hour(const Scale& scale, Report& findings);

}  // namespace warren
