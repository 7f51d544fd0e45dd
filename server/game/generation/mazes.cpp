#include "game/generation/mazes.hpp"

#include "game/generation/area.hpp"

namespace warren::game {
namespace {

// Cells are three squares wide, so that passages across and down look about as broad.
constexpr int columns = 15;
constexpr int rows = 8;
constexpr Point maze_corner{10, 3};

bool is_cell(Point cell) { return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows; }

// Digs out two cells and the whole rectangle between them.
void dig_between(Level& level, Point a, Point b) {
  const Area area{
      {maze_corner.x + 4 * std::min(a.x, b.x), maze_corner.y + 2 * std::min(a.y, b.y)},
      {maze_corner.x + 4 * std::max(a.x, b.x) + 2, maze_corner.y + 2 * std::max(a.y, b.y)}};
  for (const Point square : area.squares()) {
    level.squares.set(square, {.terrain = Terrain::floor, .lit = true});
  }
}

// A randomised depth-first search: a walk that never crosses itself, and backs up at a dead end.
void dig_passages(Level& level, Rng& rng) {
  Grid<bool> visited;
  std::vector<Point> path{Area{{0, 0}, {columns - 1, rows - 1}}.random_square(rng)};
  visited[path.back()] = true;
  while (!path.empty()) {
    std::vector<Point> onward;
    for (const Direction direction : straight_directions) {
      const Point next = path.back() + direction;
      if (is_cell(next) && !visited[next]) onward.push_back(next);
    }
    if (onward.empty()) {
      path.pop_back();
      continue;
    }
    const Point next = rng.pick(onward);
    dig_between(level, path.back(), next);
    visited[next] = true;
    path.push_back(next);
  }
}

}  // namespace

void dig_maze(Level& level, Rng& rng) {
  dig_passages(level, rng);
  const Area inner{{0, 0}, {columns - 3, rows - 3}};
  for (int gap = 0; gap < 25; ++gap) {
    const Point cell = inner.random_square(rng);
    dig_between(level, cell, cell + (rng.one_in(2) ? Direction::e : Direction::s));
  }
  for (int hall = 0; hall < 3; ++hall) {
    const Point cell = inner.random_square(rng);
    dig_between(level, cell, {cell.x + 2, cell.y + rng.between(1, 2)});
  }
}

}  // namespace warren::game
