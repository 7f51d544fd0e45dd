// Ground, hazards, regions and bosses, as they are drawn and described.
#include <gmock/gmock.h>

#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "draw/square_descriptions.hpp"
#include "draw/view_drawing.hpp"
#include "support/drawn_view.hpp"

namespace warren::draw {
namespace {

using testing::HasSubstr;

std::string terrain_screen(const View& view, const ViewOverlay& overlay = {}) {
  Canvas canvas(min_screen_size);
  draw_view(canvas, view, overlay);
  return canvas.to_text();
}

Emphasis emphasis_at(const View& view, int x) { return cell_at(view, {x, 0}).style.emphasis; }

TEST(TerrainDrawing, GlyphsComeFromTheLegends) {
  EXPECT_THAT(terrain_screen(terrain_view({"@,=:08LM`Ff*"})), HasSubstr("@,=:08\\>`^^*"));
}

TEST(TerrainDrawing, EmphasisAloneTellsHarmObstaclesAndBranches) {
  using enum Emphasis;
  const View view = terrain_view({",F*:f0M>"});
  for (int x = 0; const Emphasis expected :
                  {normal, reverse, reverse, reverse, underline, bold, underline, bold})
    EXPECT_EQ(emphasis_at(view, x++), expected);
}

TEST(TerrainDrawing, RememberedGroundIsDimAndWallsHaveTheRegionsColour) {
  View view = terrain_view({",."});
  view.map[0].in_sight = false;
  view.map[1].terrain = Terrain::vertical_wall;
  view.status.region.colour = Colour::cyan;
  EXPECT_EQ(cell_at(view, {0, 0}).style, (Style{Colour::green, Emphasis::dim}));
  EXPECT_EQ(cell_at(view, {1, 0}, LineCharset::unicode).style, Style{Colour::cyan});
}

TEST(TerrainDrawing, WhateverIsOnAHarmfulSquareShowsBothItselfAndTheHarm) {
  View view = with_terrain(drawn_view({"@m!d"}), {"*FFf"});
  view.party = {{.name = "Bo"}};
  EXPECT_THAT(terrain_screen(view), HasSubstr("@m!d"));
  for (const int x : {0, 1, 2}) EXPECT_EQ(emphasis_at(view, x), Emphasis::reverse_underline);
  EXPECT_EQ(emphasis_at(view, 3), Emphasis::reverse);
}

TEST(TerrainDrawing, ARingIsNoBridgeWithoutColour) {
  View view = terrain_view({"!="});
  view.things.at({0, 0}).glyph = "=";
  EXPECT_NE(emphasis_at(view, 0), emphasis_at(view, 1));
}

TEST(TerrainDrawing, TheStatusLineSaysWhenToMove) {
  EXPECT_THAT(terrain_screen(terrain_view({"@"}, 'F')), HasSubstr("In fire: move!"));
  EXPECT_THAT(terrain_screen(terrain_view({"@"}, '*')), HasSubstr("A blow is coming: move!"));
  EXPECT_THAT(terrain_screen(terrain_view({"@"}, 'f')), testing::Not(HasSubstr("move!")));
}

TEST(TerrainDrawing, TheBossTheRegionAndABranchFitTheSmallestScreen) {
  View view = drawn_view({"@"});
  view.status.branch = 1;
  view.status.region.name = "the Mines";
  view.status.boss = {"the Goblin King of the Deep Halls", 50, 2, 3};
  view.party = {{.name = "Bo", .depth = 2}};
  for (const char* text : {"Dlvl:2b", "The Mines", "Deep Halls [====    ] phase 2/3", "on level 2"})
    EXPECT_THAT(terrain_screen(view), HasSubstr(text));
  EXPECT_THAT(terrain_screen(view, {.prompt = "Your move: Bo is waiting."}),
              HasSubstr("Boss [====    ] phase 2/3"));
}

TEST(TerrainDrawing, ANoticeDoesNotTakeAnObstacleForBlankRock) {
  View view = terrain_view({"", "", "", "", "@"});
  put_terrain(view, {2, map_height - 1}, 'L');
  EXPECT_THAT(terrain_screen(view, {.notices = {{"A long notice."}}}), HasSubstr("\\"));
}

TEST(TerrainDrawing, TheFlagOfAnOpeningCoversNoHazardOrObstacle) {
  View view = terrain_view({"", "", "*L*", "0m*", "***"});
  view.things.at({1, 3}).openings = {{"Shatter", Impact::blow, 200}};
  EXPECT_THAT(terrain_screen(view), HasSubstr("*\\*\n0m*\n***\n"));
}

TEST(SquareDescriptions, TheHazardComesBeforeTheGround) {
  const View view = with_terrain(terrain_view({",.L."}), {"f*"});
  EXPECT_EQ(describe_square(view, {0, 0}), "fire on grass");
  EXPECT_EQ(explain_square(view, {0, 0}), "Fire. It spreads. It spares you. Grass. It burns.");
  EXPECT_EQ(explain_square(view, {1, 0}),
            "A falling rock. It crushes. It strikes after your next move. Under it: floor.");
  EXPECT_EQ(explain_square(view, {2, 0}), "A lever. It works a gate. Walk into it to use it.");
  EXPECT_EQ(explain_square(view, {3, 0}), "");
}

TEST(SquareDescriptions, StairsSayThatTheyAreSealed) {
  View view = drawn_view({">"});
  view.status.is_sealed = true;
  EXPECT_EQ(describe_square(view, {0, 0}), "stairs down, sealed");
  EXPECT_THAT(explain_square(view, {0, 0}), HasSubstr("boss"));
}

}  // namespace
}  // namespace warren::draw
