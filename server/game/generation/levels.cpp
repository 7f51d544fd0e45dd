#include "game/generation/levels.hpp"

#include "game/creatures/disguises.hpp"
#include "game/generation/caves.hpp"
#include "game/generation/connectivity.hpp"
#include "game/generation/mazes.hpp"
#include "game/generation/population.hpp"
#include "game/generation/rooms.hpp"
#include "game/generation/vaults.hpp"
#include "game/monsters/alignment.hpp"
#include "game/monsters/shapes.hpp"

namespace warren::game {
namespace {

constexpr int min_lava_depth = 14;

enum class Layout : std::uint8_t { rooms, caves, maze };

Level bare_level(int depth) {
  Level level{.depth = depth};
  dig_room(level, {{1, 1}, {20, 9}}, true);
  level.squares[{5, 5}].terrain = Terrain::stairs_up;
  level.squares[{16, 5}].terrain = Terrain::stairs_down;
  return level;
}

Layout choose_layout(int depth, Rng& rng) {
  const int eighth = rng.below(8);
  if (depth >= 3 && eighth < 2) return Layout::caves;
  return depth >= 7 && eighth == 2 ? Layout::maze : Layout::rooms;
}

void turn_lakes_to_lava(Level& level) {
  for (const Point point : all_points) {
    Square& square = level.squares[point];
    if (square.terrain == Terrain::water && !square.secluded)
      square = {.terrain = Terrain::lava, .lit = true};
  }
}

void dig_layout(Level& level, const std::optional<PlacedRoom>& template_room, Rng& rng) {
  const Layout layout = choose_layout(level.depth, rng);
  switch (layout) {
    case Layout::rooms:
      dig_rooms(level, template_room ? std::optional(template_room->area.widened()) : std::nullopt,
                rng);
      break;
    case Layout::caves: dig_caves(level, rng); break;
    case Layout::maze: dig_maze(level, rng); break;
  }
  const Terrain tunnel = layout == Layout::rooms ? Terrain::corridor : Terrain::floor;
  if (template_room) build_room_template(level, *template_room, tunnel);
  connect_all_areas(level, tunnel);
  if (layout != Layout::rooms) add_walls(level);
  if (level.depth >= min_lava_depth && rng.one_in(2)) turn_lakes_to_lava(level);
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

Level real_level(World& world, int depth, int heroes) {
  Rng rng(world.dungeon_seed, depth);
  Level level{.depth = depth, .is_bottom = depth == deepest_level, .is_untrodden = true};
  level.altar_god = random_god(rng);
  const auto template_room =
      rng.chance(3, 5) ? place_room_template(*world.content, depth, rng) : std::nullopt;
  dig_layout(level, template_room, rng);
  populate_level(world, level, rng);
  if (template_room) populate_room(world, level, *template_room, rng);
  if (depth > 1 && rng.one_in(4)) dig_vault(world, level, rng);
  for (int companion = 1; companion < heroes; ++companion)
    populate_for_extra_hero(world, level, rng);
  remove_extinct_monsters(world, level);
  return level;
}

}  // namespace

Level& level_at(World& world, int depth, int travellers) {
  if (!world.levels.contains(depth)) {
    int heroes = travellers;
    for (const auto& [key, level] : world.levels) heroes += static_cast<int>(level.heroes.size());
    const bool bare = world.dungeon == DungeonKind::bare;
    world.levels.emplace(depth, bare ? bare_level(depth) : real_level(world, depth, heroes));
  }
  return world.levels.at(depth);
}

}  // namespace warren::game
