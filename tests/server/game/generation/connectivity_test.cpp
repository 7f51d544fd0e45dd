// The way on never depends on a bridge, on ice, or on where boulders have been pushed.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/terrain/boulders.hpp"
#include "modding/reachability.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

using modding::dependably_reached;
using modding::goal_out_of_reach;

// Pushes everything that can be pushed until it jams, several times over. Returns how many pushes
// moved something.
int jam_boulders(World& world, Level& level, Rng& rng) {
  const auto is_pushable = [&](Point square) {
    const TerrainKind* kind = special_kind_at(level, square);
    return kind != nullptr && kind->is_pushable;
  };
  std::vector<Point> boulders;
  std::ranges::copy_if(all_points, std::back_inserter(boulders), is_pushable);
  Events events;
  const Creature pusher;
  int pushes = 0;
  for (Point square : boulders) {
    for (int tries = 0; tries < 4; ++tries) {
      const Direction way = all_directions.at(rng.below(all_directions.size()));
      while (is_pushable(square) && is_ground(level.terrain(square + turned(way, 4))) &&
             push_boulder({world, level, events}, pusher, square, way)) {
        ++pushes;
        square = square + way;
      }
    }
  }
  return pushes;
}

// Each part makes every level of every quest from 15 seeds, for one hero or for three. The parts
// can run side by side.
class EveryLevelOfEveryQuest : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Connectivity, EveryLevelOfEveryQuest, testing::Range(0, 4));

TEST_P(EveryLevelOfEveryQuest, KeepsItsGoalsInReachWithEveryBridgeBurntAndEveryBoulderJammed) {
  constexpr int seeds_per_part = 15;
  int pushes = 0;
  std::ptrdiff_t bridges = 0;
  for (int seed = seeds_per_part * GetParam(); seed < seeds_per_part * (GetParam() + 1); ++seed) {
    for (const auto& [key, quest] : content::built_in_content().quests) {
      World world = quest_world(quest, seed);
      for (const LevelId id : levels_of(quest)) {
        SCOPED_TRACE(
            fmt::format("{}, seed {}, level {} of branch {}", key, seed, id.depth, id.branch));
        Level& level = level_at(world, id, 1 + 2 * (seed % 2));
        ASSERT_EQ(goal_out_of_reach(world, level), "");
        if (level.region->bridges != nullptr)
          bridges +=
              std::ranges::count(level.squares.values(), level.region->bridges, &Square::kind);
        const int pushes_here = jam_boulders(world, level, world.rng);
        ASSERT_EQ(pushes_here > 0 ? goal_out_of_reach(world, level) : "", "") << "after pushes";
        pushes += pushes_here;
      }
    }
  }
  EXPECT_GT(pushes, 1'000);
  EXPECT_GT(bridges, 0);
}

// Counts the squares of open ground that have a wall on two opposite sides.
std::ptrdiff_t count_narrows(const Level& level) {
  return std::ranges::count_if(all_points, [&](Point square) {
    const auto is_shut_in = [&](Direction way) {
      return is_solid(level.terrain(square + way)) &&
             is_solid(level.terrain(square + turned(way, 4)));
    };
    return is_ground(level.terrain(square)) && !is_door(level.terrain(square)) &&
           !level.squares[square].secluded &&
           (is_shut_in(Direction::n) || is_shut_in(Direction::e));
  });
}

TEST(Connectivity, APartysLevelsAreWiderAndKeepTheirRoomsAndSecrets) {
  std::ptrdiff_t narrows_alone = 0;
  std::ptrdiff_t narrows_together = 0;
  const Quest& quest = content::built_in_content().quests.at("short");
  for (int seed = 0; seed < 15; ++seed) {
    World lone = quest_world(quest, seed);
    World party = quest_world(quest, seed);
    for (const LevelId id : levels_of(quest)) {
      const Level& narrow = level_at(lone, id, 1);
      const Level& wide = level_at(party, id, 2);
      narrows_alone += count_narrows(narrow);
      narrows_together += count_narrows(wide);
      const Grid<bool> reached_alone = dependably_reached(narrow);
      const Grid<bool> reached_together = dependably_reached(wide);
      for (const Point square : all_points) {
        if (!narrow.squares[square].secluded) continue;
        ASSERT_EQ(wide.terrain(square), narrow.terrain(square));
        ASSERT_EQ(reached_together[square], reached_alone[square]) << seed << ' ' << id.depth;
      }
    }
  }
  EXPECT_LT(2 * narrows_together, narrows_alone);
}

TEST(Connectivity, NoGroundThatCanFailOrHarmIsDependable) {
  const ByKey<TerrainKind>& terrain = content::built_in_content().terrain;
  for (const char* key : {"bridge", "thin_ice", "cracked_floor", "brambles", "puffball", "boulder"})
    EXPECT_FALSE(terrain.at(key).is_dependable) << key;
  for (const char* key : {"grass", "foliage", "shallows", "ice", "oil", "rubble"})
    EXPECT_TRUE(terrain.at(key).is_dependable) << key;
}

TEST(Connectivity, SurvivesARegionThatAsksForMorePatchesThanThereIsFloor) {
  for (const char* key : {"boulder", "lava", "brambles", "healing_moss"}) {
    const Patches most{&content::built_in_content().terrain.at(key), {.bonus = 50}, 200};
    for (const Layout layout : {Layout::rooms, Layout::caves, Layout::halls}) {
      const Region region{.layouts = {layout}, .patches = std::vector(20, most)};
      const Quest quest{.stages = {{{&region}, {1, 2}}}};
      World world = quest_world(quest);
      EXPECT_EQ(goal_out_of_reach(world, level_at(world, {1})), "") << key;
    }
  }
}

}  // namespace
}  // namespace warren::game
