// Routes and warnings on a map with harmful squares, chasms and obstacles.
#include <gmock/gmock.h>

#include "core/pathfinding.hpp"
#include "core/warnings.hpp"
#include "support/drawn_view.hpp"

namespace warren {
namespace {

using testing::HasSubstr;

std::optional<Route> route_to_stairs(const View& view, RouteOptions options = {}) {
  return find_route(
      view, view.self().value(),
      [&](Point square) { return view.terrain(square) == Terrain::stairs_down; }, options);
}

TEST(Routes, TheyGoRoundWhatHarmsAndThroughWhatSparesTheHero) {
  for (const char* row : {"@F>", "@*>", "@:>"}) {
    EXPECT_FALSE(route_to_stairs(terrain_view({row}))) << row;
    EXPECT_EQ(route_to_stairs(terrain_view({row, ".#.", "..."})).value().first_step, Direction::s);
  }
  EXPECT_EQ(route_to_stairs(terrain_view({"@f,=>"})).value().steps, 4);
}

TEST(Routes, NoneEntersAChasmOrAnObstacle) {
  for (const char* row : {"@`>", "@0>", "@8>", "@L>"})
    EXPECT_FALSE(route_to_stairs(terrain_view({row}), through_anything)) << row;
}

TEST(Routes, OneThatMustCrossHazardsCrossesTheFewest) {
  const Route route =
      route_to_stairs(terrain_view({"@FF>", ".##.", ".F.."}), through_anything).value();
  EXPECT_EQ(route.first_step, Direction::s);
  EXPECT_EQ(route.harmful_squares, 1);
  EXPECT_EQ(route.first_harmful, (Point{1, 2}));
}

TEST(Routes, OneThatStartsInAHazardLeavesByTheFewestSquaresAndEntersNoOther) {
  const Route route = route_to_stairs(terrain_view({"@FF>", "F##.", "...."}, 'F')).value();
  EXPECT_EQ(route.first_step, Direction::s);
  EXPECT_EQ(route.harmful_squares, 1);
  EXPECT_FALSE(route_to_stairs(terrain_view({"@F.F>"}, 'F')));
}

TEST(Routes, NoneGoesFurtherThroughFireToAvoidAPeaceful) {
  const View view = terrain_view({"@p>", "FFF"}, 'F');
  EXPECT_EQ(route_to_stairs(view).value().first_step, Direction::e);
}

std::string warning_of_going_east(const View& view) {
  return warning_for(view, Move{Direction::e});
}

TEST(Warnings, AStepIntoHarmIsAskedAboutUnlessTheHeroIsInAHazardOrAttacks) {
  EXPECT_EQ(warning_of_going_east(terrain_view({"@F"})), "Stepping into fire would harm you.");
  EXPECT_THAT(warning_of_going_east(terrain_view({"@:"})), HasSubstr("thorns"));
  EXPECT_THAT(warning_of_going_east(terrain_view({"@*"})), HasSubstr("a falling rock"));
  EXPECT_EQ(warning_of_going_east(terrain_view({"@f"})), "");
  EXPECT_EQ(warning_of_going_east(terrain_view({"@F"}, 'F')), "");
  EXPECT_EQ(warning_of_going_east(with_terrain(drawn_view({"@m"}), {".F"})), "");
}

TEST(Warnings, AHazardOverAnObstacleMattersOnlyIfTheHeroWouldEnterIt) {
  EXPECT_EQ(warning_of_going_east(with_terrain(terrain_view({"@L"}), {".F"})), "");
  EXPECT_NE(warning_of_going_east(with_terrain(terrain_view({"@0"}), {".F"})), "");
}

TEST(Warnings, AFallIsAskedAboutEvenFromAFireButNotWhileFloating) {
  View view = terrain_view({"@`"}, 'F');
  EXPECT_THAT(warning_of_going_east(view), HasSubstr("a quarter of your hit points"));
  view.status.conditions = {Condition::floating};
  EXPECT_EQ(warning_of_going_east(view), "");
}

TEST(Warnings, TheStairsOfABranchGiveItsRiskAndReward) {
  View view = terrain_view({"@"}, 'M');
  view.status.pets_staying = {"dog"};
  EXPECT_EQ(warning_for(view, GoDown{}),
            "These stairs lead into a side branch. Dark, and rich. Your dog would stay behind.");
  EXPECT_EQ(warning_for(view, GoUp{}), "");
}

}  // namespace
}  // namespace warren
