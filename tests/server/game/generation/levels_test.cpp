#include "game/generation/levels.hpp"

#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "draw/layout.hpp"
#include "draw/view_drawing.hpp"
#include "game/creatures/stepping.hpp"
#include "game/game.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

World world_of(int seed) {
  return create_world(content::built_in_content(), "w", seeds_from(std::to_string(seed)));
}

bool is_passable(Terrain terrain) { return is_ground(terrain) || is_door(terrain); }

// An unaided walker knows no secret door, and will not cross a trap.
Grid<bool> reachable_from(const Level& level, Point start, bool is_unaided) {
  Grid<bool> reached;
  reached[start] = true;
  for (std::vector<Point> frontier{start}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    for (const Direction direction : all_directions) {
      const Point next = square + direction;
      if (!on_map(next) || reached[next] || cuts_door_corner(level, square, direction)) continue;
      if (!is_passable(level.terrain(next)) && (is_unaided || !level.squares[next].hides_door))
        continue;
      reached[next] = true;
      if (!is_unaided || !level.traps.contains(next)) frontier.push_back(next);
    }
  }
  return reached;
}

// Describes what is wrong with a level, or returns "" if nothing is.
std::string fault_of(const Level& level) {
  const Point up = find_terrain(level, Terrain::stairs_up).value();
  const Grid<bool> walked = reachable_from(level, up, true);
  std::optional<Grid<bool>> searched;
  for (const Point square : all_points) {
    const Terrain terrain = level.terrain(square);
    const bool secluded = level.squares[square].secluded;
    if (square.y == 0 && terrain != Terrain::rock) return "the top row is used";
    if (!is_passable(terrain) || walked[square] || level.place_at(square) == SpecialRoom::vault)
      continue;
    // The solver in set_pieces_test.cpp checks set pieces, whose parts may lie behind gates.
    const auto covers = [&](const RoomNotice& notice) { return notice.covers(square); };
    if (std::ranges::any_of(level.notices, covers)) continue;
    if (!searched) searched = reachable_from(level, up, false);
    if (!secluded || !(*searched)[square])
      return fmt::format("{},{} is cut off", square.x, square.y);
  }
  const auto is_relic = [](const auto& pile) {
    return pile.second[0].kind == content::built_in_content().relic;
  };
  const auto relic = std::ranges::find_if(level.piles, is_relic);
  const auto way_on =
      relic != level.piles.end() ? relic->first : find_terrain(level, Terrain::stairs_down);
  if ((relic != level.piles.end()) != level.is_bottom) return "the relic is misplaced";
  return way_on && walked[*way_on] ? "" : "there is no way on";
}

// The levels are tested in four parts, which can run side by side.
class TenThousandLevels : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Levels, TenThousandLevels, testing::Range(0, 4));

TEST_P(TenThousandLevels, AreAllConnectedWithTheWayOnInReach) {
  for (int number = 2'500 * GetParam(); number < 2'500 * (GetParam() + 1); ++number) {
    World world = world_of(number / max_rank);
    const int depth = 1 + number % max_rank;
    ASSERT_EQ(fault_of(level_at(world, {depth})), "")
        << "seed " << number / max_rank << ", depth " << depth;
  }
}

// Draws a level with every secret on show: S is a secret door, and L a locked door.
std::string drawing_of(const Level& level) {
  View view;
  for (const Point square : all_points) {
    view.map[square].terrain = level.terrain(square);
    if (const TerrainKind* kind = level.squares[square].kind)
      view.things[square].glyph = kind->appearance.glyph;
    if (level.squares[square].hides_door) view.things[square].glyph = "S";
    if (level.squares[square].hides_lock) view.things[square].glyph = "L";
  }
  for (const auto& [square, trap] : level.traps) view.things[square].glyph = "^";
  for (const auto& [square, pile] : level.piles) {
    view.things[square].glyph =
        content::built_in_content().families.at(pile.back().kind->family).glyph;
  }
  for (const auto& [id, creature] : level.creatures) {
    if (!creature.is_hero())
      view.things[creature.position].glyph = creature.as_monster().species->glyph;
  }
  draw::Canvas canvas(draw::min_screen_size);
  draw::draw_view(canvas, view, {});
  const std::string text = canvas.to_text();
  return text.substr(2, text.find("  Dlvl") - 2);
}

TEST(Levels, ThoseKeptAsTextAreStillWhatTheirSeedMakes) {
  World world = world_of(1);
  std::string made;
  for (int depth = 1; depth <= 12; ++depth) {
    made += fmt::format("Level {}\n{}", depth, drawing_of(level_at(world, {depth})));
  }
  const char* const path = WARREN_SOURCE_DIR "/tests/levels/seed_1.txt";
  if (std::getenv("WARREN_REDRAW_LEVELS") != nullptr) std::ofstream(path) << made;
  EXPECT_EQ(toml::read_source_file(path).text, made)
      << "if that is meant, set WARREN_REDRAW_LEVELS=1";
}

TEST(Levels, OneSeedIsOneDungeonHoweverItIsPlayed) {
  World direct = world_of(5);
  World roundabout = world_of(5);
  execute(roundabout, Join{"Ada", "fighter"});
  level_at(roundabout, {9});
  World other = world_of(6);
  EXPECT_EQ(drawing_of(level_at(direct, {4})), drawing_of(level_at(roundabout, {4})));
  EXPECT_NE(drawing_of(level_at(direct, {4})), drawing_of(level_at(other, {4})));
}

TEST(Levels, APartyFindsAllThatOneHeroWouldAndMore) {
  World alone = world_of(5);
  World together = world_of(5);
  const Level& less = level_at(alone, {4}, 1);
  const Level& more = level_at(together, {4}, 4);
  EXPECT_GT(more.chain.size(), less.chain.size());
  EXPECT_GT(more.piles.size(), less.piles.size());
  for (const auto& [square, pile] : less.piles)
    EXPECT_EQ(more.piles.at(square)[0].kind, pile[0].kind);
}

TEST(Levels, ADungeonHasWaterSecretsLocksFountainsAndZoos) {
  std::set<std::string> features;
  for (int number = 0; number < 4 * max_rank; ++number) {
    World world = world_of(number / max_rank);
    const Level& level = level_at(world, {1 + number % max_rank});
    for (const Square& square : level.squares.values()) {
      if (square.terrain == Terrain::water && !square.secluded) features.insert("lake");
      if (square.terrain == Terrain::fountain) features.insert("fountain");
      if (square.hides_door) features.insert("secret");
      if (square.hides_lock) features.insert("lock");
    }
    const auto on_gold = std::ranges::count_if(level.creatures, [&](const auto& entry) {
      return level.piles.contains(entry.second.position);
    });
    if (on_gold >= 10) features.insert("zoo");
  }
  EXPECT_THAT(features, testing::ElementsAre("fountain", "lake", "lock", "secret", "zoo"));
}

}  // namespace
}  // namespace warren::game
