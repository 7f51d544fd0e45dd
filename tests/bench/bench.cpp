// warren-bench: starts its own servers on loopback, puts them under load, and prints the tables of
// docs/performance.md.
#include <fstream>
#include <map>

#include <spdlog/spdlog.h>

#include "bench/benchmarks.hpp"
#include "core/program.hpp"

namespace warren {
namespace {

void run(CLI::App& app, int argc, char** argv) {
  const auto one = [](CostRow row) {
    return [row](const Scale& scale, Report& report) { measure_one_cost(scale, report, row); };
  };
  const std::map<std::string, std::function<void(const Scale&, Report&)>> benchmarks{
      {"costs", measure_costs},           {"one", one(CostRow::alone)},
      {"one-deep", one(CostRow::deep)},   {"one-party", one(CostRow::parties)},
      {"one-quiet", one(CostRow::quiet)}, {"growth", measure_growth},
      {"browsers", measure_browser_cost}, {"crowds", measure_throughput},
      {"keys", measure_key_to_screen},    {"overload", measure_overload},
      {"cluster", measure_cluster},       {"watchers", measure_watcher_latency},
      {"storms", measure_burst_latency},  {"hour", measure_memory_over_time}};
  std::vector<std::string> wanted{"costs",    "growth",  "browsers", "crowds", "keys",
                                  "overload", "cluster", "watchers", "storms"};
  std::string json_file;
  Scale scale;
  app.add_option("TRIAL", wanted, "Which to run")
      ->check(CLI::IsMember(benchmarks))
      ->capture_default_str();
  app.add_option("--crowds", scale.of_clients, "The share of each crowd to use")
      ->check(CLI::Range(0.0, 1.0));
  app.add_option("--times", scale.of_times, "The share of each time to play for")
      ->check(CLI::Range(0.001, 10.0));
  app.add_option("--server", Server::program(), "Measure this warren-server, and not the build's")
      ->check(CLI::ExistingFile);
  app.add_option("--json", json_file, "Write the JSON here, and not after the tables")
      ->type_name("FILE");
  app.parse(argc, argv);

  std::ofstream file;
  if (!json_file.empty()) file.open(json_file);
  if (!file) throw UsageError("cannot write " + json_file);
  spdlog::set_level(spdlog::level::off);
  Report report;
  for (const std::string& name : wanted) benchmarks.at(name)(scale, report);
  std::cout << '\n';
  (json_file.empty() ? std::cout : file) << report.json();
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-bench",
                             "Measures the server under load, beside NetHack and Crawl.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
