#include "game/generation/levels.hpp"

#include "game/generation/caves.hpp"
#include "game/generation/joining_up.hpp"
#include "game/generation/mazes.hpp"
#include "game/generation/rooms.hpp"
#include "game/generation/stocking.hpp"

namespace warren {
namespace {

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

void dig(Level& level, const std::optional<PlacedRoom>& drawn, Rng& rng) {
  const Layout layout = choose_layout(level.depth, rng);
  switch (layout) {
    case Layout::rooms:
      dig_rooms(level, drawn ? std::optional(drawn->area.widened()) : std::nullopt, rng);
      break;
    case Layout::caves: dig_caves(level, rng); break;
    case Layout::maze: dig_maze(level, rng); break;
  }
  const Terrain tunnel = layout == Layout::rooms ? Terrain::corridor : Terrain::floor;
  if (drawn) build_drawn_room(level, *drawn, tunnel);
  join_up(level, tunnel);
  if (layout != Layout::rooms) raise_walls(level);
}

// They are made and then taken away, so that the rest of the level is as it would have been.
void remove_the_extinct(const World& world, Level& level) {
  for (const CreatureId id : std::vector(level.chain)) {
    if (world.extinct.contains(level.creature(id).as_monster().species->key)) level.remove(id);
  }
}

Level real_level(World& world, int depth, int heroes) {
  Rng rng(world.dungeon_seed, depth);
  Level level{.depth = depth, .is_bottom = depth == deepest_level};
  const auto drawn = rng.chance(2, 5) ? place_drawn_room(*world.content, depth, rng) : std::nullopt;
  dig(level, drawn, rng);
  stock(world, level, rng);
  if (drawn) furnish(world, level, *drawn, rng);
  for (int companion = 1; companion < heroes; ++companion) stock_for_a_companion(world, level, rng);
  remove_the_extinct(world, level);
  return level;
}

}  // namespace

Level& level_at(World& world, int depth, int travellers) {
  if (!world.levels.contains(depth)) {
    int heroes = travellers;
    for (const auto& [key, level] : world.levels) heroes += static_cast<int>(level.heroes.size());
    const bool bare = world.dungeon == Dungeon::bare;
    world.levels.emplace(depth, bare ? bare_level(depth) : real_level(world, depth, heroes));
  }
  return world.levels.at(depth);
}

}  // namespace warren
