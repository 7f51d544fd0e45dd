#include "game/time/departures.hpp"

#include "game/dungeon/levels.hpp"
#include "game/dungeon/placement.hpp"
#include "game/monsters/migration.hpp"
#include "game/monsters/upkeep.hpp"
#include "game/perception/sight.hpp"

namespace warren {
namespace {

Creature take_off_map(World& world, Level& level, CreatureId hero) {
  if (level.heroes.size() == 1) level.dormant_since = world.now();
  return level.remove(hero);
}

Creature& put_on_map(Level& level, Creature hero, Point square) {
  level.dormant_since.reset();
  Creature& placed = level.add(std::move(hero), square);
  look_around(level, placed);
  return placed;
}

// Stairs lead to stairs. Any other way lands at random.
std::optional<Point> landing(const Level& level, Exit exit) {
  if (exit == Exit::stairs_down) return find_terrain(level, Terrain::stairs_up);
  if (exit == Exit::stairs_up) return find_terrain(level, Terrain::stairs_down);
  return std::nullopt;
}

void change_level(World& world, Level& from, const Departure& departure, Events& events) {
  std::vector<Creature> followers = take_followers(from, from.creature(departure.who).position);
  Creature traveller = take_off_map(world, from, departure.who);
  traveller.as_hero().trail.clear();

  Level& to = level_at(world, from.depth + (departure.exit == Exit::stairs_up ? -1 : 1));
  Creature& hero = arrive(world, to, std::move(traveller), landing(to, departure.exit));
  for (Creature& follower : followers) land_follower(world, to, std::move(follower), hero, events);
  if (departure.exit == Exit::trap_door || departure.exit == Exit::banished) {
    events.emplace_back(Alarmed{hero.id, Alarm::displaced});
  }
}

void hero_departs(World& world, Level& level, const Departure& departure, Events& events) {
  const Creature& hero = level.creature(departure.who);
  const Absence why = hero.as_hero().stepping_out.value_or(Absence::chosen);
  events.emplace_back(Left{actor(level, hero), departure.exit, why});
  if (departure.exit == Exit::death || departure.exit == Exit::stepped_out) {
    world.absent.emplace(departure.who, take_off_map(world, level, departure.who));
  } else {
    change_level(world, level, departure, events);
  }
}

}  // namespace

std::vector<CreatureId> carry_out_departures(World& world, Level& level, Events& events) {
  std::vector<CreatureId> heroes;
  while (!level.departures.empty()) {
    const Departure departure = level.departures.front();
    if (const Creature& creature = level.creature(departure.who); creature.is_hero()) {
      heroes.push_back(departure.who);
      hero_departs(world, level, departure, events);
    } else {
      events.emplace_back(Left{actor(level, creature), departure.exit});
      send_below(world, level, departure.who);
    }
  }
  return heroes;
}

Creature& arrive(World& world, Level& level, Creature hero, std::optional<Point> near) {
  if (level.dormant_since) {
    const int turns = turns_since(*level.dormant_since, hero);
    for (const CreatureId id : level.chain) catch_up(level.creature(id), turns);
  }
  const Point square =
      near ? nearest_free_square(level, *near) : random_free_square(level, world.rng);
  Creature& arrived = put_on_map(level, std::move(hero), square);
  receive_migrants(world, level, arrived);
  return arrived;
}

void return_to_map(World& world, CreatureId id, Events& events) {
  Creature hero = std::move(world.absent.at(id));
  world.absent.erase(id);
  Level& level = world.level_of(hero);
  const bool is_taken = level.creature_at(hero.position) != nullptr;
  const Point square = is_taken ? nearest_free_square(level, hero.position) : hero.position;
  events.emplace_back(Returned{actor(level, put_on_map(level, std::move(hero), square))});
  events.emplace_back(Alarmed{id, Alarm::returned});
}

}  // namespace warren
