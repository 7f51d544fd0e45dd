#include "game/time/departures.hpp"

#include <utility>

#include "game/creatures/grips.hpp"
#include "game/creatures/stepping.hpp"
#include "game/dungeon/places.hpp"
#include "game/generation/levels.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/alignment.hpp"
#include "game/monsters/pets.hpp"
#include "game/primitives/map_memory.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/quests.hpp"
#include "game/primitives/sight.hpp"
#include "game/terrain/hazards.hpp"
#include "game/time/migration.hpp"
#include "game/time/monster_upkeep.hpp"
#include "game/time/unfinished_fights.hpp"

namespace warren::game {
namespace {

Creature take_off_map(World& world, Level& level, CreatureId hero) {
  refresh_sight(level);
  remember_visible_piles(level);
  if (level.heroes.size() == 1) level.dormant_since = world.hero_turns();
  return level.remove(hero);
}

Creature& put_on_map(Level& level, Creature hero, Point square) {
  level.dormant_since.reset();
  Creature& placed = level.add(std::move(hero), square);
  update_sight(level, placed);
  return placed;
}

// A hero who took stairs arrives on the stairs that lead back.
std::optional<Point> landing_square(const Level& level, LevelId from, const Departure& departure) {
  const bool took_stairs = departure.exit == Exit::stairs_down || departure.exit == Exit::stairs_up;
  return took_stairs ? stairs_to(level, from) : departure.landing;
}

void end_waits_to_come_back(World& world) {
  world.entry_wait = 0;
  for (auto& [id, hero] : world.absent) {
    std::optional<PlightState>& plight = hero.as_hero().plight;
    if (plight && plight->kind != Plight::down) plight->turns_left = 0;
  }
}

// A hero's rescues are renewed in each region of the main line that is new to them.
void record_depth(const World& world, HeroPart& hero, const Level& level) {
  if (level.id.depth <= hero.deepest) return;
  if (world.dungeon == DungeonKind::real &&
      plan_of(world, {level.id.depth}).region != plan_of(world, {hero.deepest}).region)
    hero.rescues_used = 0;
  hero.deepest = level.id.depth;
}

void forget_last_place(HeroPart& hero) {
  hero.trail.clear();
  hero.turns_in_vault = 0;
  hero.faced_hazard = 0;
}

void change_level(const RuleContext& from, const Departure& departure) {
  std::vector<Creature> followers = take_followers(from, from.level.creature(departure.who));
  break_grips(from, from.level.creature(departure.who));
  Creature traveller = take_off_map(from.world, from.level, departure.who);
  traveller.conditions.turns_left.erase(Trait::trapped);

  if (!from.world.levels.contains(departure.to)) end_waits_to_come_back(from.world);
  const RuleContext to{from.world, level_at(from.world, departure.to, 1), from.events};
  Creature& hero =
      arrive(to, std::move(traveller), landing_square(to.level, from.level.id, departure));
  if (to.level.region != from.level.region) announce_region(to, hero);
  for (Creature& follower : followers) land_follower(to, std::move(follower), hero);
  if (departure.exit != Exit::stairs_down && departure.exit != Exit::stairs_up) {
    to.emit_alarm(hero, Alarm::displaced);
  }
}

// When the relic leaves the dungeon, the party has won.
void end_in_victory(World& world) {
  world.won = true;
  for (auto& [level_id, level] : world.levels.unpacked()) {
    for (const CreatureId hero : std::vector(level.heroes)) {
      world.absent.emplace(hero, take_off_map(world, level, hero));
    }
  }
}

void carry_out_hero_departure(const RuleContext& context, const Departure& departure) {
  World& world = context.world;
  Level& level = context.level;
  const Creature& hero = level.creature(departure.who);
  const StepOutReason why = hero.as_hero().stepping_out.value_or(StepOutReason::chosen);
  context.emit(Left{snapshot_of(level, hero), departure.exit, departure.to, why});
  switch (departure.exit) {
    case Exit::escaped: return end_in_victory(world);
    case Exit::stepped_out: hold_fight_for(level, hero); [[fallthrough]];
    case Exit::plight: remove_pets_from_map(world, level, departure.who); [[fallthrough]];
    case Exit::death:
      world.absent.emplace(departure.who, take_off_map(world, level, departure.who));
      return;
    default: return change_level(context, departure);
  }
}

}  // namespace

std::vector<CreatureId> carry_out_departures(World& world, Level& level, Events& events) {
  std::vector<CreatureId> heroes;
  while (!level.departures.empty()) {
    const Departure departure = level.departures.front();
    if (const Creature& creature = level.creature(departure.who); creature.is_hero()) {
      heroes.push_back(departure.who);
      carry_out_hero_departure({world, level, events}, departure);
    } else {
      events.emplace_back(Left{snapshot_of(level, creature), departure.exit, departure.to});
      start_migration({world, level, events}, departure);
    }
  }
  return heroes;
}

Creature& arrive(const RuleContext& context, Creature hero, std::optional<Point> near) {
  World& world = context.world;
  Level& level = context.level;
  if (level.dormant_since) {
    const int turns = turns_since(*level.dormant_since, hero);
    for (const CreatureId id : level.chain) apply_missed_turns(context, level.creature(id), turns);
    catch_up_hazards(level, turns);
    for (const Point square : squares_with_corpses(level))
      age_corpses_on_square(context, square, turns);
  }
  forget_last_place(hero.as_hero());
  record_depth(world, hero.as_hero(), level);
  const Point square =
      near ? nearest_free_square(level, *near) : random_free_square(level, world.rng);
  Creature& arrived = put_on_map(level, std::move(hero), square);
  if (std::exchange(level.is_untrodden, false)) {
    for (const CreatureId id : level.chain)
      set_initial_attitude(level.creature(id), arrived, world.rng);
  }
  receive_migrants(context, arrived);
  return arrived;
}

void return_to_map(World& world, CreatureId id, Events& events) {
  Creature hero = std::move(world.absent.at(id));
  world.absent.erase(id);
  const RuleContext context{world, world.level_of(hero), events};
  const Point square = square_to_return_to(context.level, hero);
  const Creature& returned = put_on_map(context.level, std::move(hero), square);
  return_pets_to_map(world, context.level, id);
  release_fight_of(context.level, id);
  context.emit_fact(Fact::returned, returned);
  context.emit_alarm(returned, Alarm::returned);
}

}  // namespace warren::game
