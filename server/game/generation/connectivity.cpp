#include "game/generation/connectivity.hpp"

#include <optional>

#include "core/errors.hpp"
#include "game/creatures/stepping.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

bool is_walkable(const Level& level, Point square) {
  const Terrain terrain = level.terrain(square);
  return (is_ground(terrain) || is_shut(terrain)) && !level.squares[square].secluded;
}

// Marks in `connected` every square that can be walked to from `start`.
void flood_fill(const Level& level, Point start, Grid<bool>& connected) {
  connected[start] = true;
  for (std::vector<Point> frontier{start}; !frontier.empty();) {
    const Point square = frontier.back();
    frontier.pop_back();
    for (const Direction direction : all_directions) {
      const Point next = square + direction;
      if (!is_walkable(level, next) || connected[next] ||
          cuts_door_corner(level, square, direction))
        continue;
      connected[next] = true;
      frontier.push_back(next);
    }
  }
}

// A tunnel crosses a wall only at right angles, between the floor inside and the rock outside.
bool can_tunnel(const Level& level, Point from, Direction direction) {
  const Point to = from + direction;
  if (!on_map(to) || level.squares[to].secluded || level.squares[to].hides_door) return false;
  if (is_walkable(level, to)) return true;
  if (!is_diggable(to)) return false;
  if (!is_wall(level.terrain(to))) return true;
  const Terrain behind = level.terrain(from);
  const Terrain beyond = level.terrain(to + direction);
  return !is_wall(behind) && !is_wall(beyond) &&
         (behind == Terrain::floor) != (beyond == Terrain::floor);
}

// Digs from the connected squares to the nearest walkable square that is not connected, and returns
// that square.
Point dig_tunnel(Level& level, const Grid<bool>& connected, Terrain tunnel) {
  Grid<std::optional<Point>> came_from;
  std::vector<Point> frontier;
  std::ranges::copy_if(all_points, std::back_inserter(frontier),
                       [&](Point square) { return connected[square]; });
  std::size_t next = 0;
  for (; connected[frontier[next]] || !is_walkable(level, frontier[next]); ++next) {
    for (const Direction direction : straight_directions) {
      const Point square = frontier[next] + direction;
      if (!can_tunnel(level, frontier[next], direction) || connected[square] || came_from[square])
        continue;
      came_from[square] = frontier[next];
      frontier.push_back(square);
    }
    ensure(next + 1 < frontier.size(), "a level that cannot be joined up");
  }
  for (auto square = came_from[frontier[next]]; square && !connected[*square];
       square = came_from[*square]) {
    level.squares.set(*square, &Square::terrain,
                      is_wall(level.terrain(*square)) ? Terrain::doorway : tunnel);
  }
  return frontier[next];
}

// Returns true if the square was rock beside open ground.
bool add_wall(Level& level, Point square) {
  const auto is_open_to = [&](Direction way) { return is_clear(level.terrain(square + way)); };
  if (level.terrain(square) != Terrain::rock || level.squares[square].secluded ||
      std::ranges::none_of(all_directions, is_open_to))
    return false;
  const bool is_vertical = (is_open_to(Direction::e) || is_open_to(Direction::w)) &&
                           !is_open_to(Direction::n) && !is_open_to(Direction::s);
  level.squares.set(square, &Square::terrain,
                    is_vertical ? Terrain::vertical_wall : Terrain::horizontal_wall);
  return true;
}

}  // namespace

void connect_all_areas(Level& level, Terrain tunnel) {
  Grid<bool> connected;
  bool has_begun = false;
  for (const Point square : all_points) {
    while (is_walkable(level, square) && !connected[square]) {
      flood_fill(level, has_begun ? dig_tunnel(level, connected, tunnel) : square, connected);
      has_begun = true;
    }
  }
}

void add_walls(Level& level) {
  for (const Point square : all_points) add_wall(level, square);
}

void add_walls_around(Level& level, Point centre) {
  for (const Direction way : all_directions) {
    if (add_wall(level, centre + way))
      level.squares.set(centre + way, &Square::lit, level.squares[centre].lit);
  }
}

}  // namespace warren::game
