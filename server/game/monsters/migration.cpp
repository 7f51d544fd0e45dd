#include "game/monsters/migration.hpp"

#include <algorithm>
#include <utility>

#include "game/dungeon/placement.hpp"
#include "game/monsters/upkeep.hpp"
#include "game/perception/sight.hpp"

namespace warren {
namespace {

bool follows(const Creature& monster, const Creature& hero) {
  if (monster.is_dead() || monster.conditions.asleep || monster.is_helpless() ||
      monster.has(Trait::held) || monster.has(Trait::trapped)) {
    return false;
  }
  const bool is_beside = adjacent(monster.position, hero.position);
  if (monster.is_pet()) {
    return monster.as_monster().owner == hero.id && (is_beside || monster.as_monster().leashed);
  }
  return is_beside && monster.has(Trait::stalks) && !monster.has(Trait::fleeing);
}

Creature take_off_level(Level& level, CreatureId id) {
  Creature monster = level.remove(id);
  monster.as_monster().track.clear();
  monster.as_monster().guess.reset();
  monster.as_monster().has_fought_here = false;
  return monster;
}

void hold_for(World& world, int depth, Creature monster) {
  monster.depth = depth;
  monster.as_monster().leashed = false;
  world.migrants.push_back({std::move(monster), world.now()});
}

}  // namespace

std::vector<Creature> take_followers(Level& level, const Creature& hero) {
  std::vector<Creature> followers;
  for (const CreatureId id : std::vector(level.chain)) {
    Creature& monster = level.creature(id);
    if (follows(monster, hero) && !level.is_leaving(id)) {
      followers.push_back(take_off_level(level, id));
    } else if (monster.as_monster().owner == hero.id) {
      monster.as_monster().leashed = false;
    }
  }
  return followers;
}

void land_follower(const Stage& stage, Creature follower, Creature& hero) {
  auto [world, level, events] = stage;
  if (!has_room(level)) {
    hold_for(world, level.depth, std::move(follower));
    return;
  }
  Creature& landed = level.add(std::move(follower), nearest_free_square(level, hero.position));
  // Half of the hostile and a tenth of the tame contest the hero's square. Half of those win it.
  if (adjacent(landed.position, hero.position) && world.rng.one_in(landed.is_pet() ? 20 : 4)) {
    std::swap(landed.position, hero.position);
    look_around(level, hero);
  }
  stage.note(Fact::followed, landed, hero);
}

void send_away(World& world, Level& level, CreatureId monster, int depth) {
  hold_for(world, depth, take_off_level(level, monster));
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
