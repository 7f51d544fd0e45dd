// warren-parts: times each part of the server by itself, and shows how the time grows with the size
// of the input. Its flags are those of Google Benchmark.
#include <benchmark/benchmark.h>

#include "bench/deep_worlds.hpp"
#include "bench/workloads.hpp"
#include "content/loader.hpp"
#include "core/pathfinding.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/primitives/sight.hpp"
#include "game/view/view_builder.hpp"
#include "scenario/scenario.hpp"
#include "support/server/crowded_directory.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

void time_steps(State& state, Workload& workload) {
  for (int steps = 0; state.KeepRunning(); ++steps) {
    if (steps % Workload::steps_per_round == 0) {
      state.PauseTiming();
      workload.start_round();
      state.ResumeTiming();
    }
    workload.step();
  }
}

void time_moves(State& state, const game::World& world) {
  Moves moves(world);
  time_steps(state, moves);
}

void pass_by_monsters(State& state) {
  Passes passes(world_with_monsters(state.range(0)));
  time_steps(state, passes);
}

void field_of_view_by_depth(State& state) {
  game::World world = world_at(state.range(0));
  game::Creature& hero = world.hero(hero_of(world));
  while (state.KeepRunning()) game::update_sight(world.level_of(hero), hero);
}

// Finds the route between the two staircases of a level that has been explored.
void path_finding(State& state) {
  const game::Level& level = world_at(2).levels.at({1});
  View view;
  for (const Point square : all_points) view.map[square].terrain = level.terrain(square);
  const Point from = view.find(Terrain::stairs_up).value();
  const auto is_goal = [&](Point square) { return view.terrain(square) == Terrain::stairs_down; };
  while (state.KeepRunning()) DoNotOptimize(find_route(view, from, is_goal, through_anything));
}

// Builds a whole view and diffs it, without the tracker that a Seat keeps.
void view_and_diff_by_depth(State& state) {
  game::World world = world_at(state.range(0));
  const game::CreatureId hero = hero_of(world);
  const View before = game::view_of(world, hero);
  game::execute(world, game::Act{hero, any_step(world, hero, world.rng)});
  while (state.KeepRunning()) DoNotOptimize(wire::diff(before, game::view_of(world, hero)));
}

void level_generation_by_depth(State& state) {
  game::World world = world_at(1);
  const auto depth = static_cast<int>(state.range(0));
  for (int seed = 0; state.KeepRunning(); ++seed) {
    world.dungeon_seed = game::derive_key("dungeon", std::to_string(seed));
    DoNotOptimize(game::level_at(world, {depth}));
    world.levels.unpacked().erase({depth});
  }
}

void snapshot_by_depth(State& state) {
  Snapshots snapshots(world_at(state.range(0)));
  time_steps(state, snapshots);
  state.counters["bytes"] = static_cast<double>(snapshots.bytes());
}

void time_recovery(State& state, const game::World& world, int moves) {
  Moves played(world);
  played.add_to_journal(moves);
  while (state.KeepRunning()) played.start_round();
}

void opening_by_depth(State& state) { time_recovery(state, world_at(state.range(0)), 0); }
void recovery_by_moves(State& state) {
  time_recovery(state, world_at(2), static_cast<int>(state.range(0)));
}
void move_by_monsters(State& state) { time_moves(state, world_with_monsters(state.range(0))); }
void move_by_heroes(State& state) { time_moves(state, world_with_heroes(state.range(0))); }

// Times moves after the hero has already spent the given number of turns on one level.
void move_by_turn(State& state) {
  static std::map<std::int64_t, game::World> worlds;
  game::World& world = worlds.try_emplace(state.range(0), world_at(1)).first->second;
  const game::CreatureId hero = hero_of(world);
  make_hero_undying(world);
  while (world.hero(hero).as_hero().turn < state.range(0))
    game::execute(world, game::Act{hero, any_step(world, hero, world.rng)});
  state.counters["monsters"] = static_cast<double>(world.level_of(world.hero(hero)).chain.size());
  time_moves(state, world);
}

// One move and its view, in a hall of grass: quiet, or with a third of it alight as the move
// begins.
void move_by_fire(State& state) {
  constexpr int width = 40;
  constexpr int height = 10;
  std::string map = "A" + std::string(width - 1, ',') + '\n';
  for (int row = 1; row < height; ++row)
    map += std::string(2 * width / 3, ',') +
           std::string(width - 2 * width / 3, state.range(0) != 0 ? '*' : ',') + '\n';
  const scenario::Scenario start = scenario::read_scenario(
      {"fire", "legend = [', = grass', '* = ash, fire']\nmap = '''\n" + map + "'''"},
      content::built_in_content());
  const game::CreatureId hero = start.creatures_by_letter.at('A');
  std::size_t hazards = 0;
  game::World world = start.world;
  View before = game::view_of(world, hero);
  int moves = 0;
  for ([[maybe_unused]] auto iteration : state) {
    constexpr int moves_per_fire = 20;
    if (++moves % moves_per_fire == 0) {
      state.PauseTiming();
      world = start.world;
      before = game::view_of(world, hero);
      state.ResumeTiming();
    }
    game::execute(world, game::Act{hero, Move{world.hero(hero).position.y == 0 ? Direction::s
                                                                               : Direction::n}});
    View after = game::view_of(world, hero);
    DoNotOptimize(wire::diff(before, after));
    before = std::move(after);
    hazards += world.levels.at({}).hazards.size();
  }
  state.counters["hazards"] = static_cast<double>(hazards) / static_cast<double>(moves);
}

void move_by_dormant_levels(State& state) {
  game::World world = world_at(1);
  for (int depth = 2; depth <= 1 + state.range(0); ++depth) game::level_at(world, {depth});
  time_moves(state, world);
}

// The first argument is the number of games, and the second how many lists are made each second.
void game_list_by_games(State& state) {
  Instant now = Instant::clock::now();
  game::Rng rng;
  service::WorldDirectory directory =
      service::crowded_directory(static_cast<int>(state.range(0)), rng, now);
  for (std::int64_t lists = 1; state.KeepRunning(); ++lists) {
    const bool is_new_second = lists % state.range(1) == 0;
    // The clock goes to and fro, so that no hero comes to seem idle.
    if (is_new_second) now += std::chrono::seconds(lists / state.range(1) % 2 == 0 ? 1 : -1);
    DoNotOptimize(directory.list_for({"id", "Ada"}, now));
  }
}

BENCHMARK(pass_by_monsters)->Arg(6)->Arg(60);
BENCHMARK(field_of_view_by_depth)->Arg(1)->Arg(benchmark_depth);
BENCHMARK(path_finding);
BENCHMARK(view_and_diff_by_depth)->Arg(1)->Arg(benchmark_depth);
BENCHMARK(level_generation_by_depth)->Arg(2)->Arg(benchmark_depth);
BENCHMARK(snapshot_by_depth)->Arg(2)->Arg(benchmark_depth);
BENCHMARK(opening_by_depth)->Arg(2)->Arg(benchmark_depth);
BENCHMARK(recovery_by_moves)->Arg(100)->Arg(1'000);
BENCHMARK(move_by_monsters)->Arg(6)->Arg(60);
BENCHMARK(move_by_heroes)->Arg(1)->Arg(3)->Arg(10)->Arg(30);
BENCHMARK(move_by_turn)->Arg(100)->Arg(10'000)->Arg(100'000);
BENCHMARK(move_by_fire)->Arg(0)->Arg(1);
BENCHMARK(move_by_dormant_levels)->Arg(0)->Arg(25);
BENCHMARK(game_list_by_games)->Args({100, 1})->Args({10'000, 1})->Args({10'000, 100});

}  // namespace
}  // namespace warren
