// How the cost of a move, a pass and a snapshot grows with what is in the world.
#include "bench/benchmarks.hpp"
#include "bench/deep_worlds.hpp"
#include "bench/workloads.hpp"

namespace warren {
namespace {

// Returns the mean time of a step, in microseconds.
double time_round(Workload& workload) {
  workload.start_round();
  const auto start = load::Clock::now();
  for (int step = 0; step < Workload::steps_per_round; ++step) workload.step();
  return std::chrono::duration<double, std::micro>(load::Clock::now() - start).count() /
         Workload::steps_per_round;
}

// The two cases take turns, so that a change in the machine's speed affects them alike.
template <class Kind>
void compare(Report& report, const std::string& label, int rounds, const game::World& small_world,
             const game::World& large_world) {
  Kind small(small_world);
  Kind large(large_world);
  double small_us = 0;
  double large_us = 0;
  for (int round = 0; round < rounds; ++round) {
    small_us += time_round(small) / rounds;
    large_us += time_round(large) / rounds;
  }
  report.add(label, {small_us, large_us, large_us / small_us});
}

}  // namespace

void measure_growth(const Scale& scale, Report& report) {
  const int rounds = std::max(1, static_cast<int>(20 * scale.of_times));
  report.begin("Growth", {"Work", "Small case, µs", "Large case, µs", "Large / small"});
  compare<Moves>(report, "A move with 3 heroes, and 30", rounds, world_with_heroes(3),
                 world_with_heroes(30));
  compare<Passes>(report, "A pass with 6 monsters awake, and 60", rounds, world_with_monsters(6),
                  world_with_monsters(60));
  compare<Snapshots>(report, "A snapshot of 2 levels, and 20", rounds, world_at(2),
                     world_at(benchmark_depth));
}

}  // namespace warren
