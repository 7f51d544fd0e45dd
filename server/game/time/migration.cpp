#include "game/time/migration.hpp"

#include <utility>

#include "game/creatures/disguises.hpp"
#include "game/creatures/grips.hpp"
#include "game/creatures/tails.hpp"
#include "game/items/pack.hpp"
#include "game/monsters/leashes.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/shopkeepers.hpp"
#include "game/primitives/sight.hpp"
#include "game/time/monster_upkeep.hpp"

namespace warren::game {
namespace {

constexpr int max_drift_steps = 8;

bool wants_to_follow(const World& world, const Creature& monster, const Creature& hero) {
  const bool is_beside = adjacent(monster.position, hero.position);
  if (monster.is_pet()) return monster.side() == hero.id && (is_beside || is_leashed(monster));
  if (!monster.is_hostile_to(hero) || monster.office<VaultGuard>() != nullptr ||
      monster.has(Trait::boss))
    return false;
  const bool is_after_relic = has_relic(world, hero);
  if (monster.has(Trait::nemesis)) return is_beside || is_after_relic;
  const bool is_stalking =
      monster.has(Trait::stalks) && (!monster.has(Trait::fleeing) || is_after_relic);
  return is_beside && (is_stalking || owed_to(monster, hero) > 0);
}

bool is_detained(const World& world, const Creature& monster) {
  const MonsterPart& self = monster.as_monster();
  return monster.conditions.asleep || monster.is_helpless() || monster.has(Trait::held) ||
         monster.is_concealed() || self.strategy.vigil != WakeCondition::none ||
         self.meal_left > 0 || has_relic(world, monster);
}

bool is_free_to_follow(const RuleContext& context, Creature& monster) {
  if (is_detained(context.world, monster)) return false;
  if (monster.has(Trait::trapped) && context.rng().one_in(40))
    monster.conditions.turns_left.erase(Trait::trapped);
  return !monster.has(Trait::trapped);
}

Creature take_off_level(const RuleContext& context, Creature& monster) {
  break_grips(context, monster);
  if (monster.is_concealed()) drop_disguise(context.level, monster);
  coil_up(monster);
  monster.conditions.turns_left.erase(Trait::trapped);
  monster.as_monster().track.clear();
  monster.as_monster().guess.reset();
  monster.as_monster().has_fought_here = false;
  return context.level.remove(monster.id);
}

void add_migrant(World& world, const Departure& departure, Creature monster) {
  monster.level_id = departure.to;
  if (monster.is_pet()) monster.as_monster().pet->leashed = false;
  world.migrants.push_back({std::move(monster), world.hero_turns(), departure});
}

// Returns N, where the follower contests the hero's arrival square one time in N.
int contest_odds(const Creature& follower, const Creature& hero) {
  if (follower.is_pet()) return 10;
  return follower.is_hostile_to(hero) ? 2 : 5;
}

// Returns the square where the migrant entered the level, or nothing if it lands at random.
std::optional<Point> point_of_entry(const Level& level, const Migrant& migrant) {
  switch (migrant.departure.exit) {
    case Exit::stairs_down: return find_terrain(level, Terrain::stairs_up);
    case Exit::stairs_up: return find_terrain(level, Terrain::stairs_down);
    case Exit::chasm:
    case Exit::trap_door: break;
    default: return std::nullopt;
  }
  const std::vector<Point> floor = free_floor(level);
  if (floor.empty()) return std::nullopt;
  return std::ranges::min(
      floor, {}, [&](Point square) { return squared_distance(square, migrant.monster.position); });
}

// A migrant has had `turns` turns to wander from its entry, unless it has a landing square.
Point arrival_square(const Level& level, const Migrant& migrant, int turns, Rng& rng) {
  if (migrant.departure.landing) return nearest_free_square(level, *migrant.departure.landing);
  const std::optional<Point> entry = point_of_entry(level, migrant);
  if (!entry) return random_free_square(level, rng);
  Point square = nearest_free_square(level, *entry);
  for (int left = std::min(turns, max_drift_steps); left > 0; --left) {
    const std::vector<Point> steps = free_neighbours(level, square);
    if (!steps.empty()) square = rng.pick(steps);
  }
  return square;
}

Creature& land_migrant(const RuleContext& context, Creature migrant, Point square) {
  Creature& monster = context.level.add(std::move(migrant), square);
  monster.as_monster().strategy.has_just_arrived = true;
  return monster;
}

}  // namespace

std::vector<Creature> take_followers(const RuleContext& context, const Creature& hero) {
  std::vector<Creature> followers;
  for (const CreatureId id : std::vector(context.level.chain)) {
    Creature& monster = context.level.creature(id);
    if (!context.is_gone(monster) && wants_to_follow(context.world, monster, hero) &&
        is_free_to_follow(context, monster)) {
      followers.push_back(take_off_level(context, monster));
    } else if (monster.side() == hero.id) {
      monster.as_monster().pet->leashed = false;
      if (context.is_gone(monster)) continue;
      context.emit_fact(
          Fact::pet_stayed, hero,
          monster.name() + " behind on level " + std::to_string(context.level.id.depth));
    }
  }
  return followers;
}

std::vector<std::string> pets_that_would_stay(const World& world, const Creature& hero) {
  std::vector<std::string> names;
  for (const auto& [id, pet] : world.level_of(hero).creatures) {
    if (!pet.is_pet() || pet.side() != hero.id || pet.is_dead()) continue;
    if (!wants_to_follow(world, pet, hero) || is_detained(world, pet) || pet.has(Trait::trapped))
      names.push_back(pet.name());
  }
  return names;
}

void land_follower(const RuleContext& context, Creature follower, Creature& hero) {
  Level& level = context.level;
  if (!has_room_for(level, follower.species())) {
    const Departure delayed{follower.id, Exit::warped, level.id};
    return add_migrant(context.world, delayed, std::move(follower));
  }
  Creature& landed = level.add(std::move(follower), nearest_free_square(level, hero.position));
  // A follower that contests the hero's square wins it half of the time.
  if (adjacent(landed.position, hero.position) &&
      context.rng().one_in(2 * contest_odds(landed, hero))) {
    const Point contested = hero.position;
    level.move(hero, landed.position);
    level.move(landed, contested);
    update_sight(level, hero);
  }
  context.emit_fact(Fact::followed, landed, hero);
}

void start_migration(const RuleContext& context, const Departure& departure) {
  Creature& monster = context.level.creature(departure.who);
  if (is_leashed(monster)) lose_tameness(context, monster, 1);
  Creature traveller = take_off_level(context, monster);
  // An official who is returning to their post arrives at once if that level has heroes on it.
  if (departure.landing) {
    const RuleContext home{context.world, context.world.levels.at(departure.to), context.events};
    if (!home.level.heroes.empty() && has_room_for(home.level, traveller.species())) {
      const Point square = nearest_free_square(home.level, *departure.landing);
      return home.emit_fact(Fact::appeared, land_migrant(home, std::move(traveller), square));
    }
  }
  add_migrant(context.world, departure, std::move(traveller));
}

void receive_migrants(const RuleContext& context, const Creature& hero) {
  World& world = context.world;
  Level& level = context.level;
  for (Migrant& migrant : std::exchange(world.migrants, {})) {
    if (migrant.monster.level_id != level.id || !has_room_for(level, migrant.monster.species())) {
      world.migrants.push_back(std::move(migrant));
      continue;
    }
    const int turns = std::max(0, turns_since(migrant.since, hero) - 1);
    const Point square = arrival_square(level, migrant, turns, world.rng);
    Creature& monster = land_migrant(context, std::move(migrant.monster), square);
    apply_missed_turns(context, monster, turns);
    if (monster.is_pet() && world.hero(monster.as_monster().pet->owner).is_dead()) {
      orphan_pets(context, world.hero(monster.as_monster().pet->owner));
    }
  }
}

}  // namespace warren::game
