#include "bench/workloads.hpp"

#include "bench/deep_worlds.hpp"
#include "core/errors.hpp"
#include "game/ai/monster_action.hpp"
#include "game/game.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/placement.hpp"
#include "game/time/pass.hpp"
#include "save/journal.hpp"
#include "save/packed_levels.hpp"
#include "save/snapshot.hpp"
#include "service/persistence/recovery.hpp"
#include "support/server/test_games.hpp"

namespace warren {

const game::World& world_at(std::int64_t depth) {
  static std::map<std::int64_t, game::World> worlds;
  if (!worlds.contains(depth)) worlds.emplace(depth, deep_world(0, static_cast<int>(depth)));
  return worlds.at(depth);
}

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

game::World world_with_heroes(std::int64_t count) {
  game::World world = world_at(1);
  for (int number = 1; number < count; ++number) {
    const game::Events events =
        game::execute(world, game::Join{"hero" + std::to_string(number), "fighter"});
    game::Stats& stats = world.hero(game::events_of<game::Joined>(events).at(0).who.id).stats;
    stats.hp = stats.max_hp = 1'000'000;
  }
  return world;
}

Action any_step(const game::World& world, game::CreatureId hero, game::Rng& rng) {
  const Move step{all_directions.at(rng.below(8))};
  return game::check(world, game::Act{hero, step}) ? Action(Search{}) : step;
}

Moves::Moves(const game::World& world) {
  service::serve_world(server_, world);
  stored_ = server_.store.stored("w");
}

void Moves::start_round() {
  service::Recovered recovered = service::recover(*server_.rulesets, stored_, output_);
  ensure(!recovered.damage, "a stored world was damaged");
  state_ = std::move(recovered.state);
}

void Moves::add_to_journal(int moves) {
  start_round();
  for (std::uint64_t number = 1; std::cmp_less_equal(number, moves); ++number) {
    v1::JournalRecord record = move();
    record.set_number(number);
    stored_.journal.push_back({number, save::serialize_with_checksum(record)});
  }
}

v1::JournalRecord Moves::move() {
  // Hit points do not save a hero from every end, such as drowning.
  if (state_->world().has_ended()) start_round();
  const game::World& world = state_->world();
  const std::vector<const game::Creature*> heroes = world.living_heroes();
  while (!game::has_the_move(world, heroes.at(++turns_ % heroes.size())->id)) {
  }
  const game::CreatureId hero = heroes.at(turns_ % heroes.size())->id;
  state_->apply(game::Act{hero, any_step(world, hero, rng_)}, {});
  state_->spill_to(server_.spill_area);
  return output_.take_writes().record;
}

void Passes::step() {
  game::Level& level = world_.levels.at({1});
  for (const game::CreatureId id : level.chain) level.creature(id).movement = game::normal_speed;
  game::Clock clock = game::clock_of(level, level.heroes.at(0));
  game::Events events;
  game::run_pass(world_, clock, game::run_monster_action, events);
}

void Snapshots::step() {
  ++world_.hero(hero_of(world_)).as_hero().turn;
  save::pack_dormant_levels(world_);
  bytes_ = save::write_snapshot(world_).size();
  save::spill_packed_levels(world_, spill_area_);
}

}  // namespace warren
