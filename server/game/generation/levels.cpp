#include "game/generation/levels.hpp"

#include "game/creatures/disguises.hpp"
#include "game/generation/canals.hpp"
#include "game/generation/caves.hpp"
#include "game/generation/connectivity.hpp"
#include "game/generation/dressing.hpp"
#include "game/generation/halls.hpp"
#include "game/generation/mazes.hpp"
#include "game/generation/population.hpp"
#include "game/generation/room_population.hpp"
#include "game/generation/room_templates.hpp"
#include "game/generation/rooms.hpp"
#include "game/generation/vaults.hpp"
#include "game/generation/widening.hpp"
#include "game/monsters/alignment.hpp"
#include "game/monsters/shapes.hpp"
#include "game/primitives/odds.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game {
namespace {

// A boss meets a larger party mostly with more marks and more helpers.
constexpr int boss_hp_percent_per_extra_hero = 25;

Level bare_level(LevelId id) {
  Level level{.id = id};
  dig_room(level, {{1, 1}, {20, 9}}, true);
  level.squares.set({5, 5}, &Square::terrain, Terrain::stairs_up);
  level.squares.set({16, 5}, &Square::terrain, Terrain::stairs_down);
  return level;
}

// Returns the quarter of the map that a small level leaves as rock: the one far from its first
// room.
Area unused_quarter(const std::vector<PlacedRoom>& drawn_rooms) {
  constexpr int width = map_width / 4;
  const bool is_west =
      !drawn_rooms.empty() &&
      drawn_rooms.front().area.first.x + drawn_rooms.front().area.last.x > map_width;
  const int x = is_west ? 0 : map_width - width;
  return {{x, 0}, {x + width - 1, map_height - 1}};
}

void dig_layout(Level& level, const std::vector<PlacedRoom>& drawn_rooms, bool is_small, Rng& rng) {
  std::vector<Area> reserved;
  reserved.reserve(drawn_rooms.size() + 1);
  for (const PlacedRoom& room : drawn_rooms) reserved.push_back(room.area.widened());

  reserved.push_back(unused_quarter(drawn_rooms));
  if (!is_small || !leaves_room_for_rooms(reserved)) reserved.pop_back();

  const Layout layout = rng.pick(level.region->layouts);
  switch (layout) {
    case Layout::rooms: dig_rooms(level, reserved, rng); break;
    case Layout::caves: dig_caves(level, rng); break;
    case Layout::maze: dig_maze(level, rng); break;
    case Layout::halls: dig_halls(level, rng); break;
    case Layout::canals: dig_canals(level, rng); break;
  }
  if (is_small && layout != Layout::rooms) {
    for (const Point square : unused_quarter(drawn_rooms).squares()) level.squares.set(square, {});
  }
  // A lake that can be walked on must be connected like any other floor.
  if (const TerrainKind* lakes = level.region->lakes; lakes != nullptr && is_ground(lakes->acts_as))
    fill_lakes(level, *lakes);
  const Terrain tunnel = layout == Layout::rooms ? Terrain::corridor : Terrain::floor;
  for (const PlacedRoom& room : drawn_rooms) build_room_template(level, room, tunnel);
  connect_all_areas(level, tunnel);
  if (layout != Layout::rooms) add_walls(level);
}

// Extinct species are generated and then removed, so that the rest of the level is the same as it
// would have been.
void remove_extinct_monsters(const World& world, Level& level) {
  for (const CreatureId id : std::vector(level.chain)) {
    Creature& monster = level.creature(id);
    if (!world.extinct.contains(monster.species().key) &&
        !world.extinct.contains(true_species(monster).key))
      continue;
    drop_disguise(level, monster);
    level.remove(id);
  }
}

void populate_for_party(World& world, Level& level, int heroes, Rng& rng) {
  for (int companion = 1; companion < heroes; ++companion)
    populate_for_extra_hero(world, level, rng);
  if (const Creature* boss = boss_of(level); boss != nullptr && heroes > 1) {
    Stats& stats = level.creature(boss->id).stats;
    stats.hp = stats.max_hp =
        scaled(stats.max_hp, 100 + (heroes - 1) * boss_hp_percent_per_extra_hero);
  }
}

// Friends who step out while a level is made would otherwise return to one that is meant for fewer.
int count_friends_close_behind(const World& world, LevelId id) {
  return static_cast<int>(std::ranges::count_if(world.absent, [&](const auto& entry) {
    const HeroPart& self = entry.second.as_hero();
    return self.stepping_out && !entry.second.is_dead() && !self.is_visitor && !self.is_suspended &&
           self.deepest >= id.depth - 1;
  }));
}

Level real_level(World& world, LevelId id, int heroes, int absent_friends) {
  constexpr int streams_per_branch = 1'000;
  Rng rng(world.dungeon_seed, id.depth + id.branch * streams_per_branch);
  const LevelPlan plan = plan_of(world, id);
  Level level{.id = id,
              .is_bottom = plan.is_bottom,
              .region = plan.region,
              .extra_danger = plan.danger - id.depth,
              .extra_heroes = std::max(0, heroes + absent_friends - 1),
              .is_untrodden = true};
  const RuleChanges rules = rules_on(world, level);
  level.altar_god = random_god(rng);

  const std::vector<PlacedRoom> drawn_rooms = place_room_templates(*world.content, plan, rng);
  dig_layout(level, drawn_rooms, world.quest->has_small_levels, rng);
  dress_level(level, *plan.region, rng);
  darken_level(level, rules.dark_percent, rng);

  for (const PlacedRoom& room : drawn_rooms) populate_room(world, level, room, rng);
  const bool has_finale = !drawn_rooms.empty() && drawn_rooms.front().room == plan.region->finale;
  populate_level(world, level, plan,
                 has_finale ? drawn_rooms.front().find(RoomContent::goal) : std::nullopt, rng);
  if (id.depth > 1 && rng.one_in(4)) dig_vault(world, level, rng);
  if (level.extra_heroes > 0) widen_passages(level);
  adjust_population(world, level, rules, rng);
  populate_for_party(world, level, heroes, rng);
  remove_extinct_monsters(world, level);
  return level;
}

}  // namespace

Level& level_at(World& world, LevelId id, int travellers) {
  if (!world.levels.contains(id)) {
    int heroes = travellers;
    for (const auto& [key, level] : world.levels.unpacked())
      heroes += static_cast<int>(level.heroes.size());
    heroes += static_cast<int>(std::ranges::count_if(world.absent, [](const auto& entry) {
      return entry.second.as_hero().plight && !entry.second.as_hero().stepping_out;
    }));
    const bool bare = world.dungeon == DungeonKind::bare;
    world.levels.add(bare ? bare_level(id)
                          : real_level(world, id, heroes, count_friends_close_behind(world, id)));
  }
  return world.levels.at(id);
}

}  // namespace warren::game
