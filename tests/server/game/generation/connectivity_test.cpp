// The way on never depends on a bridge, on ice, or on where boulders have been pushed.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "game/generation/levels.hpp"
#include "game/primitives/ground.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"
#include "game/terrain/boulders.hpp"
#include "support/game/quest_worlds.hpp"

namespace warren::game {
namespace {

// In an arena, a keg can be pushed into the doorway. One blow clears it.
bool is_cleared_by_a_blow(const Level& level, Point square) {
  const TerrainKind* kind = special_kind_at(level, square);
  return kind != nullptr && level.squares[square].secluded &&
         kind->changes_by(TerrainCause::blow) &&
         kind->change_by(TerrainCause::blow).into->is_dependable;
}

// Returns the squares that are reached from the stairs up by doors and dependable ground, without
// a secret door or a trap.
Grid<bool> dependably_reached(const Level& level) {
  const Point start = find_terrain(level, Terrain::stairs_up).value();
  Grid<bool> reached;
  reached[start] = true;
  for (std::vector<Point> frontier{start}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    for (const Direction way : all_directions) {
      const Point next = square + way;
      if (!on_map(next) || reached[next]) continue;
      const Terrain terrain = level.terrain(next);
      if ((!is_dependable(level, next) && !is_door(terrain) &&
           !is_cleared_by_a_blow(level, next)) ||
          cuts_door_corner(level.terrain(square), way, terrain) || level.traps.contains(next))
        continue;
      reached[next] = true;
      frontier.push_back(next);
    }
  }
  return reached;
}

// Names something that a hero must be able to reach and cannot, or returns "".
std::string goal_out_of_reach(const World& world, const Level& level) {
  const Grid<bool> reached = dependably_reached(level);
  const Creature* boss = boss_of(level);
  if (boss != nullptr && !reached[boss->position]) return "the boss";
  if (plan_of(world, level.id).branch != nullptr &&
      std::ranges::none_of(level.stairs, [&](const auto& entry) {
        return entry.second == LevelId{level.id.depth + 1, level.id.depth} && reached[entry.first];
      }))
    return "the branch";
  if (!level.is_bottom) {
    const std::optional<Point> down = find_terrain(level, Terrain::stairs_down);
    return down && reached[*down] ? "" : "the stairs down";
  }
  const bool is_relic_in_reach = std::ranges::any_of(level.piles, [&](const auto& entry) {
    return reached[entry.first] &&
           std::ranges::count(entry.second, world.content->relic, &Item::kind) > 0;
  });
  return level.id.branch != 0 || boss != nullptr || is_relic_in_reach ? "" : "the relic";
}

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
          bridges += std::ranges::count(level.squares, level.region->bridges, &Square::kind);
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
