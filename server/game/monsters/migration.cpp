#include "game/monsters/migration.hpp"

#include <algorithm>
#include <utility>

#include "game/dungeon/placement.hpp"
#include "game/monsters/upkeep.hpp"
#include "game/perception/sight.hpp"

namespace warren {
namespace {

bool follows(const Creature& monster, Point square) {
  return monster.has(Trait::stalks) && adjacent(monster.position, square) && !monster.is_dead() &&
         !monster.conditions.asleep && !monster.is_helpless();
}

Creature take_off_level(Level& level, CreatureId id) {
  Creature monster = level.remove(id);
  monster.as_monster().track.clear();
  return monster;
}

bool has_room(const Level& level) {
  return level.chain.size() < max_monsters_on_level &&
         std::ranges::any_of(all_points, [&](Point square) { return is_free(level, square); });
}

void hold_for(World& world, int depth, Creature monster) {
  monster.depth = depth;
  world.migrants.push_back({std::move(monster), world.now()});
}

}  // namespace

std::vector<Creature> take_followers(Level& level, Point square) {
  std::vector<Creature> followers;
  for (const CreatureId id : std::vector(level.chain)) {
    if (follows(level.creature(id), square) && !level.is_leaving(id)) {
      followers.push_back(take_off_level(level, id));
    }
  }
  return followers;
}

void land_follower(World& world, Level& level, Creature follower, Creature& hero, Events& events) {
  if (!has_room(level)) {
    hold_for(world, level.depth, std::move(follower));
    return;
  }
  Creature& landed = level.add(std::move(follower), nearest_free_square(level, hero.position));
  // Half of them contest the hero's own square, and half of those win it.
  if (adjacent(landed.position, hero.position) && world.rng.one_in(4)) {
    std::swap(landed.position, hero.position);
    look_around(level, hero);
  }
  events.emplace_back(Followed{actor(level, landed), actor(level, hero)});
}

void send_below(World& world, Level& level, CreatureId monster) {
  hold_for(world, level.depth + 1, take_off_level(level, monster));
}

void receive_migrants(World& world, Level& level, const Creature& hero) {
  for (Migrant& migrant : std::exchange(world.migrants, {})) {
    if (migrant.monster.depth != level.depth || !has_room(level)) {
      world.migrants.push_back(std::move(migrant));
      continue;
    }
    catch_up(migrant.monster, std::max(0, turns_since(migrant.since, hero) - 1));
    level.add(std::move(migrant.monster), random_free_square(level, world.rng));
  }
}

}  // namespace warren
