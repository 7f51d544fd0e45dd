#include "game/state/grids.hpp"

#include <gtest/gtest.h>

namespace warren::game {
namespace {

TEST(PaletteGrid, KeepsEverySquareAndForgetsValuesThatNoneHas) {
  PaletteGrid<Point> grid;
  grid.set({3, 4}, {-1, -2});
  for (int value = 0; value < 5'000; ++value) grid.set({0, 0}, &Point::x, value);
  EXPECT_EQ((grid[{0, 0}]), (Point{4'999, 0}));
  EXPECT_LT(grid.palette().size(), 2'000U);
  EXPECT_EQ((grid[{3, 4}]), (Point{-1, -2}));
  EXPECT_EQ((grid[{1, 0}]), Point{});
}

TEST(VersionedGrid, CountsOnlyRealChanges) {
  VersionedGrid<int> grid;
  grid.set({1, 1}, 0);
  EXPECT_EQ(grid.version(), 0U);
  grid.set({1, 1}, 5);
  grid.set({1, 1}, 5);
  EXPECT_EQ(grid.version(), 1U);
}

}  // namespace
}  // namespace warren::game
