#include "game/dungeon/levels.hpp"

#include <algorithm>

#include "game/dungeon/placement.hpp"
#include "game/dungeon/rooms.hpp"
#include "game/dungeon/terrain.hpp"
#include "game/monsters/birth.hpp"

namespace warren {
namespace {

Level bare_level(int depth) {
  Level level{.depth = depth};
  dig_room(level, {{1, 1}, {20, 9}}, true);
  level.squares[{5, 5}].terrain = Terrain::stairs_up;
  level.squares[{16, 5}].terrain = Terrain::stairs_down;
  return level;
}

bool is_beside_a_door(const Level& level, Point square) {
  return std::ranges::any_of(all_directions, [&](Direction direction) {
    const Terrain terrain = level.terrain(square + direction);
    return is_door(terrain) || terrain == Terrain::doorway;
  });
}

// One to a room at most, and never beside a door, so that there is always a way past.
void hide_trap_doors(Level& level, std::vector<Room> rooms, Rng& rng) {
  if (level.is_bottom || !rng.chance(level.depth, 10)) return;
  rng.shuffle(rooms);
  rooms.resize(std::min<std::size_t>(rooms.size(), 1 + rng.below(level.depth / 4)));
  for (const Room& room : rooms) {
    const Point square = room.random_square(rng);
    if (level.terrain(square) == Terrain::floor && !is_beside_a_door(level, square)) {
      level.trap_doors[square] = {};
    }
  }
}

void add_resident(World& world, Level& level, const Room& room, Rng& rng) {
  const Point square = room.random_square(rng);
  if (!is_free(level, square)) return;
  const Species& species = choose_species(*world.content, level.depth, Origin::resident, rng);
  Creature& monster = level.add(make_monster(world.new_creature_id(), species, rng), square);
  monster.conditions.asleep = !(monster.has(Trait::mean) && rng.one_in(3));
}

Level real_level(World& world, int depth) {
  Rng rng(world.dungeon_seed, depth);
  Level level{.depth = depth, .is_bottom = depth == deepest_level};
  std::vector<Room> rooms = dig_rooms_and_corridors(level, rng);
  rng.shuffle(rooms);

  level.squares[rooms.back().random_square(rng)].terrain = Terrain::stairs_up;
  rooms.pop_back();  // The room of arrival starts with no danger in it.
  if (!level.is_bottom) {
    level.squares[rooms.back().random_square(rng)].terrain = Terrain::stairs_down;
  }
  hide_trap_doors(level, rooms, rng);
  for (const Room& room : rooms) {
    if (rng.one_in(2)) add_resident(world, level, room, rng);
  }
  return level;
}

}  // namespace

Level& level_at(World& world, int depth) {
  if (!world.levels.contains(depth)) {
    const bool bare = world.dungeon == Dungeon::bare;
    world.levels.emplace(depth, bare ? bare_level(depth) : real_level(world, depth));
  }
  return world.levels.at(depth);
}

}  // namespace warren
