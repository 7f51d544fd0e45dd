#include "core/trajectory.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/properties.hpp"

namespace warren {
namespace {

// Draws the squares that a shape reaches from the middle of an open room of 9 by 5.
std::string drawn(const Aim& aim, const Targeting& targeting) {
  const auto is_open = [](Point square) {
    return square.x >= 0 && square.x < 9 && square.y >= 0 && square.y < 5;
  };
  std::vector<std::string> rows(5, std::string(9, '.'));
  for (const Point square : squares_reached({4, 2}, aim, targeting, is_open))
    rows.at(square.y).at(square.x) = '*';
  std::string text;
  for (const std::string& row : rows) text += row + ' ';
  return text;
}

TEST(Trajectory, EachShapeReachesItsOwnSquares) {
  EXPECT_EQ(drawn(Point{7, 1}, {AreaShape::bolt, 8}),
            "......... ......**. .....*... ......... ......... ");
  EXPECT_EQ(drawn(Point{6, 2}, {AreaShape::bolt, 8}),
            "......... ......... .....**.. ......... ......... ");
  EXPECT_EQ(drawn(Direction::e, {AreaShape::bolt, 8}),
            "......... ......... .....**** ......... ......... ");
  EXPECT_EQ(drawn(Point{6, 2}, {AreaShape::line, 3}),
            "......... ......... .....***. ......... ......... ");
  EXPECT_EQ(drawn(Direction::w, {AreaShape::cone, 2}),
            "..*...... ..**..... ..**..... ..**..... ..*...... ");
  EXPECT_EQ(drawn(Point{1, 1}, {.shape = AreaShape::square, .range = 3, .radius = 1}),
            "***...... ***...... ***...... ......... ......... ");
  EXPECT_EQ(drawn(Point{0, 1}, {.shape = AreaShape::square, .range = 3, .radius = 1}),
            "......... ......... ......... ......... ......... ");
}

RC_GTEST_PROP(Trajectory, AShotReachesExactlyTheSquaresThatCanBeSeen, ()) {
  const auto any_square = [] { return Point{any(0, 8), any(0, 8)}; };
  const Point from = any_square();
  const Point to = any_square();
  RC_PRE(from != to);
  std::set<Point> walls;
  for (int left = any(0, 20); left > 0; --left) walls.insert(any_square());
  walls.erase(to);
  const IsOpen is_open = [&](Point square) { return !walls.contains(square); };
  const std::vector<Point> path = path_of(from, to, 10, is_open);
  RC_ASSERT((!path.empty() && path.back() == to) == is_line_open(from, to, is_open));
  for (std::size_t step = 0; step < path.size(); ++step)
    RC_ASSERT(adjacent(path[step], step == 0 ? from : path[step - 1]));
}

}  // namespace
}  // namespace warren
