#include "game/generation/widening.hpp"

#include <algorithm>
#include <vector>

#include "game/generation/connectivity.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

bool is_passage(const Level& level, Point square) {
  const Terrain terrain = level.terrain(square);
  if (terrain == Terrain::corridor) return true;
  const auto is_shut_in = [&](Direction way) {
    return is_solid(level.terrain(square + way)) &&
           is_solid(level.terrain(square + turned(way, 4)));
  };
  return terrain == Terrain::floor && (is_shut_in(Direction::n) || is_shut_in(Direction::e));
}

bool is_protected(const Level& level, Point point) {
  const Square& square = level.squares[point];
  return square.secluded || square.hides_door || square.place != SpecialRoom::none;
}

// A corridor widens only into rock, and a passage of floor only into a wall that holds no door.
bool can_widen_into(const Level& level, Point from, Point square) {
  const Terrain terrain = level.terrain(square);
  const bool is_corridor = level.terrain(from) == Terrain::corridor;
  if (!is_diggable(square) || !is_solid(terrain) || terrain == Terrain::obstacle ||
      level.squares[square].kind != nullptr || is_protected(level, square) ||
      is_corridor != (terrain == Terrain::rock))
    return false;
  return std::ranges::none_of(all_directions, [&](Direction way) {
    const Terrain beside = level.terrain(square + way);
    const bool is_door =
        is_shut(beside) || beside == Terrain::open_door || beside == Terrain::doorway;
    return is_protected(level, square + way) || (is_door && !is_corridor);
  });
}

}  // namespace

void widen_passages(Level& level) {
  std::vector<std::pair<Point, Square>> dug;
  for (const Point from : all_points) {
    if (!is_passage(level, from) || is_protected(level, from)) continue;
    for (const Direction way : {Direction::s, Direction::e}) {
      if (is_solid(level.terrain(from + turned(way, 4))) && can_widen_into(level, from, from + way))
        dug.emplace_back(from + way, Square{level.terrain(from), level.squares[from].lit});
    }
  }
  for (const auto& [point, square] : dug) level.squares.set(point, square);
  for (const auto& [point, square] : dug) {
    if (square.terrain == Terrain::floor) add_walls_around(level, point);
  }
}

}  // namespace warren::game
