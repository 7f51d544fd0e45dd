#include "game/generation/caves.hpp"

#include "game/generation/area.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

constexpr Area whole_map{{0, 0}, {map_width - 1, map_height - 1}};

// A cellular automaton: starts from random noise, then four times sets each square to match the
// majority of itself and its neighbours.
Grid<bool> generate_open_squares(Rng& rng) {
  Grid<bool> is_open;
  for (const Point square : all_points)
    is_open[square] = is_diggable(square) && rng.chance(51, 100);
  for (int round = 0; round < 4; ++round) {
    const Grid<bool> before = is_open;
    for (const Point square : all_points) {
      if (!is_diggable(square)) continue;
      const auto around = std::ranges::count_if(
          all_directions, [&](Direction direction) { return before[square + direction]; });
      is_open[square] = around + (before[square] ? 1 : 0) >= 5;
    }
  }
  return is_open;
}

// Squares are about twice as tall as they are wide, so this oval looks round on screen.
bool is_in_oval(Point square, Point centre, int radius) {
  const int across = square.x - centre.x;
  const int down = 2 * (square.y - centre.y);
  return across * across + down * down <= radius * radius;
}

void flood_lake(Level& level, Rng& rng) {
  Point centre = Area{{8, 5}, {map_width - 9, map_height - 5}}.random_square(rng);
  for (int pool = rng.between(2, 4); pool > 0; --pool) {
    const int radius = rng.between(2, 4);
    for (const Point square : all_points) {
      if (is_diggable(square) && is_in_oval(square, centre, radius)) {
        level.squares.set(square, &Square::terrain, Terrain::water);
      }
    }
    centre.x += rng.between(-4, 4);
    centre.y += rng.between(-1, 1);
  }
}

}  // namespace

void dig_caves(Level& level, Rng& rng) {
  const Grid<bool> is_open = generate_open_squares(rng);
  for (const Point square : all_points) {
    if (is_open[square]) level.squares.set(square, &Square::terrain, Terrain::floor);
  }
  for (int lake = rng.between(2, 4); lake > 0; --lake) flood_lake(level, rng);
  for (int glow = 20 - level.danger() / 3; glow > 0; --glow) {
    const Point centre = whole_map.random_square(rng);
    for (const Point square : all_points)
      if (is_in_oval(square, centre, 12)) level.squares.set(square, &Square::lit, true);
  }
}

}  // namespace warren::game
