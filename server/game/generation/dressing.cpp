#include "game/generation/dressing.hpp"

#include <vector>

#include "game/dungeon/traps.hpp"
#include "game/generation/area.hpp"
#include "game/primitives/ground.hpp"

namespace warren::game {
namespace {

bool is_bare_floor(const Level& level, Point square) {
  return level.terrain(square) == Terrain::floor && level.squares[square].kind == nullptr &&
         !level.squares[square].secluded;
}

bool is_lake(const Level& level, Point square) {
  return level.terrain(square) == Terrain::water && !level.squares[square].secluded;
}

void try_bridge(Level& level, Point start, Direction way, const TerrainKind& bridge) {
  constexpr std::size_t min_span = 2;
  constexpr std::size_t max_span = 9;
  std::vector<Point> span;
  for (Point square = start + way; is_lake(level, square); square = square + way)
    span.push_back(square);
  if (span.size() < min_span || span.size() > max_span || !is_bare_floor(level, span.back() + way))
    return;
  for (const Point square : span) level.set_terrain(square, bridge);
}

// `spare_floor` is how many more squares may be made unfit for stairs, items and monsters.
void grow_patch(Level& level, Point start, const Patches& patches, int& spare_floor, Rng& rng) {
  const bool uses_up_floor = !patches.ground->is_ordinary || !patches.ground->is_dependable;
  std::vector<Point> edge{start};
  for (int left = patches.size; left > 0 && !edge.empty() && (!uses_up_floor || spare_floor > 0);) {
    std::swap(edge[rng.below(static_cast<int>(edge.size()))], edge.back());
    const Point square = edge.back();
    edge.pop_back();
    if (!is_bare_floor(level, square) ||
        (!patches.ground->is_dependable && !can_be_bypassed(level, square)))
      continue;
    level.set_terrain(square, *patches.ground);
    if (patches.ground->acts_as == Terrain::lava) level.squares.set(square, &Square::lit, true);
    --left;
    if (uses_up_floor) --spare_floor;
    // Squares are twice as tall as they are wide, so a patch grows sideways twice as readily.
    for (const Direction way :
         {Direction::n, Direction::s, Direction::e, Direction::e, Direction::w, Direction::w})
      edge.push_back(square + way);
  }
}

}  // namespace

void fill_lakes(Level& level, const TerrainKind& kind) {
  for (const Point square : all_points) {
    if (!is_lake(level, square)) continue;
    level.set_terrain(square, kind);
    if (kind.acts_as == Terrain::lava) level.squares.set(square, &Square::lit, true);
  }
}

void dress_level(Level& level, const Region& region, Rng& rng) {
  constexpr int tries_for_bridges = 40;
  std::vector<Point> floor;
  for (const Point square : all_points) {
    if (is_bare_floor(level, square)) floor.push_back(square);
  }
  for (int tries = region.bridges != nullptr ? tries_for_bridges : 0; tries > 0; --tries) {
    const Point start = rng.pick(floor);
    try_bridge(level, start, straight_directions.at(rng.below(4)), *region.bridges);
  }
  if (region.lakes != nullptr) fill_lakes(level, *region.lakes);
  int spare_floor = static_cast<int>(floor.size()) / 2;
  for (const Patches& patches : region.patches) {
    for (int left = roll(patches.count, rng); left > 0; --left)
      grow_patch(level, rng.pick(floor), patches, spare_floor, rng);
  }
}

void darken_level(Level& level, int percent, Rng& rng) {
  constexpr int band_width = 20;
  for (int x = 0; x < map_width; x += band_width) {
    if (rng.below(100) >= percent) continue;
    for (const Point point : Area{{x, 0}, {x + band_width - 1, map_height - 1}}.squares()) {
      if (!level.squares[point].secluded && level.terrain(point) != Terrain::lava)
        level.squares.set(point, &Square::lit, false);
    }
  }
}

}  // namespace warren::game
