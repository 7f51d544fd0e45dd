// warren-parts: times each part of the server by itself, and shows how the time grows with the size
// of the input. Its flags are those of Google Benchmark.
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
#include "scenario/scenario.hpp"
#include "service/persistence/recovery.hpp"
#include "support/server/test_games.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

const game::World& world_at(std::int64_t depth) {
  static std::map<std::int64_t, game::World> worlds;
  if (!worlds.contains(depth)) worlds.emplace(depth, deep_world(0, static_cast<int>(depth)));
  return worlds.at(depth);
}

game::CreatureId hero_of(const game::World& world) { return world.living_heroes().at(0)->id; }

Action any_step(const game::World& world, game::CreatureId hero, game::Rng& rng) {
  const Move step{all_directions.at(rng.below(8))};
  return game::check(world, game::Act{hero, step}) ? Action(Search{}) : step;
}

// A world as a server holds it. A move here does all of a server's work except storage and
// networking.
class LoadedWorld {
 public:
  explicit LoadedWorld(const game::World& world) {
    service::serve_world(server_, world);
    stored_ = server_.store.stored("w");
    reopen();
  }

  [[nodiscard]] const game::World& world() const { return state_->world(); }
  void reopen() { state_ = service::recover(*server_.rulesets, stored_, output_).state; }

  // Makes a random step with the next hero who has the move. Returns the step's journal record.
  v1::JournalRecord move() {
    const std::vector<const game::Creature*> heroes = world().living_heroes();
    while (!game::has_the_move(world(), heroes.at(++turns_ % heroes.size())->id)) {
    }
    const game::CreatureId hero = heroes.at(turns_ % heroes.size())->id;
    state_->apply(game::Act{hero, any_step(world(), hero, rng_)}, {});
    return output_.take_writes().record;
  }

  // Reopens the world now and then, so that every case is timed on much the same world.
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
      stored_.journal.push_back({number, save::serialize_with_checksum(record)});
    }
    while (state.KeepRunning()) {
      if (service::recover(*server_.rulesets, stored_, output_).damage)
        state.SkipWithError("it was damaged");
    }
  }

 private:
  service::TestServer server_;
  store::StoredWorld stored_;
  service::CommitBuffer output_;
  std::unique_ptr<service::WorldWithSeats> state_;
  game::Rng rng_{game::derive_key("steps", "")};
  std::size_t turns_ = 0;
};

// Returns a world with `count` monsters awake on the hero's level, none of which can be killed.
game::World world_with_monsters(std::int64_t count) {
  game::World world = world_at(1);
  game::Level& level = world.levels.at({1});
  for (const game::CreatureId id : std::vector(level.chain)) level.remove(id);
  while (std::ssize(level.chain) < count) {
    game::Creature monster = game::make_monster(world.new_creature_id(),
                                                world.content->species.at("jackal"), 1, world.rng);
    monster.stats.hp = monster.stats.max_hp = 1'000'000;
    level.add(std::move(monster), game::random_free_square(level, world.rng));
  }
  return world;
}

void pass_by_monsters(State& state) {
  const game::World start = world_with_monsters(state.range(0));
  game::World world;
  for (int passes = 0; state.KeepRunning(); ++passes) {
    if (passes % 300 == 0) {
      state.PauseTiming();
      world = start;
      state.ResumeTiming();
    }
    game::Level& level = world.levels.at({1});
    for (const game::CreatureId id : level.chain) level.creature(id).movement = game::normal_speed;
    game::Clock clock = game::clock_of(level, level.heroes.at(0));
    game::Events events;
    DoNotOptimize(game::run_pass(world, clock, game::run_monster_action, events));
  }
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

// Builds a whole view and diffs it, without the caching that a Seat does.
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
    world.levels.erase({depth});
  }
}

void snapshot_by_depth(State& state) {
  const game::World& world = world_at(state.range(0));
  while (state.KeepRunning()) DoNotOptimize(save::write_snapshot(world));
  state.counters["bytes"] = static_cast<double>(save::write_snapshot(world).size());
}

void opening_by_depth(State& state) {
  LoadedWorld(world_at(state.range(0))).time_recovery(state, 0);
}
void recovery_by_moves(State& state) {
  LoadedWorld(world_at(2)).time_recovery(state, static_cast<int>(state.range(0)));
}
void move_by_monsters(State& state) {
  LoadedWorld(world_with_monsters(state.range(0))).time_moves(state);
}

void move_by_heroes(State& state) {
  game::World world = world_at(1);
  for (int number = 1; number < state.range(0); ++number) {
    const game::Events events =
        game::execute(world, game::Join{"hero" + std::to_string(number), "fighter"});
    game::Stats& stats = world.hero(game::events_of<game::Joined>(events).at(0).who.id).stats;
    stats.hp = stats.max_hp = 1'000'000;
  }
  LoadedWorld(world).time_moves(state);
}

// Times moves after the hero has already spent the given number of turns on one level.
void move_by_turn(State& state) {
  static std::map<std::int64_t, game::World> worlds;
  game::World& world = worlds.try_emplace(state.range(0), world_at(1)).first->second;
  const game::CreatureId hero = hero_of(world);
  while (world.hero(hero).as_hero().turn < state.range(0))
    game::execute(world, game::Act{hero, any_step(world, hero, world.rng)});
  state.counters["monsters"] = static_cast<double>(world.level_of(world.hero(hero)).chain.size());
  LoadedWorld(world).time_moves(state);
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
  LoadedWorld(world).time_moves(state);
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

}  // namespace
}  // namespace warren
