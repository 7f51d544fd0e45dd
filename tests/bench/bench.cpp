// warren-bench: loads servers of its own on loopback, and prints what docs/performance.md reports.
#include <fstream>
#include <map>

#include <spdlog/spdlog.h>

#include "bench/benchmarks.hpp"
#include "core/program.hpp"

namespace warren {
namespace {

void run(CLI::App& app, int argc, char** argv) {
  const std::map<std::string, void (*)(const Scale&, Report&)> trials{
      {"costs", try_costs},       {"one", try_one_cost},  {"crowds", try_crowds},
      {"watchers", try_watchers}, {"storms", try_storms}, {"hour", try_an_hour}};
  std::vector<std::string> wanted{"costs", "crowds", "watchers", "storms"};
  std::string json_file;
  Scale scale;
  app.add_option("TRIAL", wanted, "Which to run")
      ->check(CLI::IsMember(trials))
      ->capture_default_str();
  app.add_option("--crowds", scale.of_crowds, "The share of each crowd to use")
      ->check(CLI::Range(0.0, 1.0));
  app.add_option("--times", scale.of_times, "The share of each time to play for")
      ->check(CLI::Range(0.001, 10.0));
  app.add_option("--json", json_file, "Write the JSON here, and not after the tables")
      ->type_name("FILE");
  app.parse(argc, argv);

  std::ofstream file;
  if (!json_file.empty()) file.open(json_file);
  if (!file) throw UsageError("cannot write " + json_file);
  spdlog::set_level(spdlog::level::off);
  Report findings;
  for (const std::string& name : wanted) trials.at(name)(scale, findings);
  std::cout << '\n';
  (json_file.empty() ? std::cout : file) << findings.json();
}

}  // namespace
}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program("warren-bench",
                             "Measures the server under load, beside NetHack and Crawl.",
                             [&](CLI::App& app) { warren::run(app, argc, argv); });
}
