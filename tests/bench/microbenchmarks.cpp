// warren-parts: times each part of the server by itself, and how it grows. Its flags are those of
// Google Benchmark.
#include <benchmark/benchmark.h>

#include "bench/deep_worlds.hpp"
#include "core/pathfinding.hpp"
#include "game/ai/monster_action.hpp"
#include "game/game.hpp"
#include "game/generation/levels.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/sight.hpp"
#include "game/time/pass.hpp"
#include "game/view/view_builder.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"
#include "service/persistence/recovery.hpp"
#include "support/server/test_games.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

const World& world_at(std::int64_t depth) {
  static std::map<std::int64_t, World> worlds;
  if (!worlds.contains(depth)) worlds.emplace(depth, deep_world(0, static_cast<int>(depth)));
  return worlds.at(depth);
}

CreatureId hero_of(const World& world) { return world.living_heroes().at(0)->id; }

Action any_step(const World& world, CreatureId hero, Rng& rng) {
  const Move step{all_directions.at(rng.below(8))};
  return check(world, Act{hero, step}) ? Action(Search{}) : step;
}

// A world as a host has it, with all that a move costs there but the store and the network.
class Table {
 public:
  explicit Table(const World& world) {
    host_world(server_, world);
    stored_ = server_.store.stored("w");
    reopen();
  }

  [[nodiscard]] const World& world() const { return state_->world(); }
  void reopen() { state_ = recover(*server_.rulesets, stored_, output_).state; }

  // By the next hero who has the move. Gives the journal's record of it.
  v1::JournalRecord move() {
    const std::vector<const Creature*> heroes = world().living_heroes();
    while (!has_the_move(world(), heroes.at(++turns_ % heroes.size())->id)) {
    }
    const CreatureId hero = heroes.at(turns_ % heroes.size())->id;
    state_->apply(Act{hero, any_step(world(), hero, rng_)}, {});
    return output_.take_writes().record;
  }

  // It starts over now and then, so that every case is timed on much the same world.
  void time_moves(State& state) {
    for (int moves = 1; state.KeepRunning(); ++moves) {
      DoNotOptimize(move());
      if (moves % 300 != 0) continue;
      state.PauseTiming();
      reopen();
      state.ResumeTiming();
    }
  }

  void time_recovery(State& state, int moves) {
    for (std::uint64_t number = 1; std::cmp_less_equal(number, moves); ++number) {
      v1::JournalRecord record = move();
      record.set_number(number);
      stored_.journal.push_back({number, serialize_with_checksum(record)});
    }
    while (state.KeepRunning()) {
      if (recover(*server_.rulesets, stored_, output_).damage)
        state.SkipWithError("it was damaged");
    }
  }

 private:
  TestServer server_;
  StoredWorld stored_;
  PendingOutput output_;
  std::unique_ptr<WorldWithSeats> state_;
  Rng rng_{derive_key("steps", "")};
  std::size_t turns_ = 0;
};

// So many are awake on the hero's level, and none of them can be killed.
World world_with_monsters(std::int64_t count) {
  World world = world_at(1);
  Level& level = world.levels.at(1);
  for (const CreatureId id : std::vector(level.chain)) level.remove(id);
  while (std::ssize(level.chain) < count) {
    Creature monster =
        make_monster(world.new_creature_id(), world.content->species.at("jackal"), 1, world.rng);
    monster.stats.hp = monster.stats.max_hp = 1'000'000;
    level.add(std::move(monster), random_free_square(level, world.rng));
  }
  return world;
}

void pass_by_monsters(State& state) {
  const World start = world_with_monsters(state.range(0));
  World world;
  for (int passes = 0; state.KeepRunning(); ++passes) {
    if (passes % 300 == 0) {
      state.PauseTiming();
      world = start;
      state.ResumeTiming();
    }
    Level& level = world.levels.at(1);
    for (const CreatureId id : level.chain) level.creature(id).movement = normal_speed;
    Clock clock = clock_of(level, level.heroes.at(0));
    Events events;
    DoNotOptimize(run_pass(world, clock, run_monster_action, events));
  }
}

void field_of_view_by_depth(State& state) {
  World world = world_at(state.range(0));
  Creature& hero = world.hero(hero_of(world));
  while (state.KeepRunning()) update_sight(world.level_of(hero), hero);
}

// From stairs to stairs, on a level that has been explored.
void path_finding(State& state) {
  const Level& level = world_at(2).levels.at(1);
  View view;
  for (const Point square : all_points) view.map[square].terrain = level.terrain(square);
  const Point from = view.find(Terrain::stairs_up).value();
  const auto is_goal = [&](Point square) { return view.terrain(square) == Terrain::stairs_down; };
  while (state.KeepRunning()) DoNotOptimize(find_route(view, from, is_goal, through_anything));
}

// The whole of both, with none of what a seat saves by remembering.
void view_and_diff_by_depth(State& state) {
  World world = world_at(state.range(0));
  const CreatureId hero = hero_of(world);
  const View before = view_of(world, hero);
  execute(world, Act{hero, any_step(world, hero, world.rng)});
  while (state.KeepRunning()) DoNotOptimize(diff(before, view_of(world, hero)));
}

void level_generation_by_depth(State& state) {
  World world = world_at(1);
  const auto depth = static_cast<int>(state.range(0));
  for (int seed = 0; state.KeepRunning(); ++seed) {
    world.dungeon_seed = derive_key("dungeon", std::to_string(seed));
    DoNotOptimize(level_at(world, depth));
    world.levels.erase(depth);
  }
}

void snapshot_by_depth(State& state) {
  const World& world = world_at(state.range(0));
  while (state.KeepRunning()) DoNotOptimize(write_snapshot(world));
  state.counters["bytes"] = static_cast<double>(write_snapshot(world).size());
}

void opening_by_depth(State& state) { Table(world_at(state.range(0))).time_recovery(state, 0); }
void recovery_by_moves(State& state) {
  Table(world_at(2)).time_recovery(state, static_cast<int>(state.range(0)));
}
void move_by_monsters(State& state) {
  Table(world_with_monsters(state.range(0))).time_moves(state);
}

void move_by_heroes(State& state) {
  World world = world_at(1);
  for (int number = 1; number < state.range(0); ++number) {
    const Events events = execute(world, Join{"hero" + std::to_string(number), "fighter"});
    Stats& stats = world.hero(events_of<Joined>(events).at(0).who.id).stats;
    stats.hp = stats.max_hp = 1'000'000;
  }
  Table(world).time_moves(state);
}

// The hero has been playing all that while, on one level.
void move_by_turn(State& state) {
  static std::map<std::int64_t, World> worlds;
  World& world = worlds.try_emplace(state.range(0), world_at(1)).first->second;
  const CreatureId hero = hero_of(world);
  while (world.hero(hero).as_hero().turn < state.range(0))
    execute(world, Act{hero, any_step(world, hero, world.rng)});
  state.counters["monsters"] = static_cast<double>(world.level_of(world.hero(hero)).chain.size());
  Table(world).time_moves(state);
}

void move_by_dormant_levels(State& state) {
  World world = world_at(1);
  for (int depth = 2; depth <= 1 + state.range(0); ++depth) level_at(world, depth);
  Table(world).time_moves(state);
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
BENCHMARK(move_by_dormant_levels)->Arg(0)->Arg(25);

}  // namespace
}  // namespace warren
