#include "game/dungeon/levels.hpp"

#include <gtest/gtest.h>

#include "content/loader.hpp"
#include "game/dungeon/placement.hpp"
#include "game/dungeon/terrain.hpp"
#include "game/game.hpp"

namespace warren {
namespace {

World world_of(int seed) {
  return found_world(built_in_content(), "w", seeds_from(std::to_string(seed)));
}

bool is_passable(Terrain terrain) { return is_open(terrain) || is_door(terrain); }

// Without crossing a trap door.
Grid<bool> reachable_from(const Level& level, Point start) {
  Grid<bool> reached;
  reached[start] = true;
  for (std::vector<Point> frontier{start}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    for (const Direction direction : all_directions) {
      const Point next = square + direction;
      if (!is_passable(level.terrain(next)) || cuts_door_corner(level, square, next)) continue;
      if (!std::exchange(reached[next], true) && !level.trap_doors.contains(next)) {
        frontier.push_back(next);
      }
    }
  }
  return reached;
}

TEST(Levels, EverySquareAndStaircaseCanBeReached) {
  for (int seed = 0; seed < 20; ++seed) {
    World world = world_of(seed);
    for (int depth = 1; depth <= deepest_level; ++depth) {
      const Level& level = level_at(world, depth);
      const Grid<bool> reached = reachable_from(level, *find_terrain(level, Terrain::stairs_up));
      ASSERT_TRUE(std::ranges::all_of(
          all_points,
          [&](Point square) { return reached[square] == is_passable(level.terrain(square)); }))
          << "seed " << seed << ", depth " << depth;
      ASSERT_EQ(find_terrain(level, Terrain::stairs_down).has_value(), depth < deepest_level);
    }
  }
}

std::string summary(const Level& level) {
  std::string text;
  for (const Point square : all_points) {
    text += static_cast<char>('0' + static_cast<int>(level.terrain(square)));
    if (const Creature* monster = level.creature_at(square)) text += monster->name();
  }
  return text;
}

TEST(Levels, OneSeedIsOneDungeonHoweverItIsPlayed) {
  World direct = world_of(5);
  World roundabout = world_of(5);
  execute(roundabout, Join{"Ada", "fighter"});
  level_at(roundabout, 9);
  World other = world_of(6);
  EXPECT_EQ(summary(level_at(direct, 4)), summary(level_at(roundabout, 4)));
  EXPECT_NE(summary(level_at(direct, 4)), summary(level_at(other, 4)));
}

}  // namespace
}  // namespace warren
