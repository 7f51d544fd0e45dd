#include "game/generation/halls.hpp"

#include "game/generation/area.hpp"

namespace warren::game {
namespace {

constexpr int min_width = 7;
constexpr int min_height = 4;

void dig_hall(Level& level, const Area& hall, Rng& rng) {
  if (rng.one_in(6)) return;
  const bool has_pillars = rng.one_in(2);
  for (const Point square : hall.squares()) {
    const bool is_pillar = has_pillars && (square.x - hall.first.x) % 4 == 2 &&
                           (square.y - hall.first.y) % 3 == 1 && square.x < hall.last.x &&
                           square.y < hall.last.y;
    if (!is_pillar) level.squares.set(square, {.terrain = Terrain::floor, .lit = true});
  }
}

// Opens up to two gaps in a wall, where there is floor on both sides.
void dig_gaps(Level& level, const Area& wall, Direction across, Rng& rng) {
  for (int tries = 4, gaps = 0; tries > 0 && gaps < 2; --tries) {
    const Point square = wall.random_square(rng);
    if (level.terrain(square + across) != Terrain::floor ||
        level.terrain(square + turned(across, 4)) != Terrain::floor)
      continue;
    level.squares.set(square, {.terrain = Terrain::floor, .lit = true});
    ++gaps;
  }
}

// Cuts an area in two, again and again, until its parts are too small to cut.
void divide(Level& level, const Area& area, Rng& rng) {
  const auto [first, last] = area;
  const int width = last.x - first.x + 1;
  const int height = last.y - first.y + 1;
  if (width > 2 * min_width + 3 && width > 2 * height) {
    const int x = rng.between(first.x + min_width, last.x - min_width);
    divide(level, {first, {x - 1, last.y}}, rng);
    divide(level, {{x + 1, first.y}, last}, rng);
    dig_gaps(level, {{x, first.y}, {x, last.y}}, Direction::e, rng);
  } else if (height > 2 * min_height + 1) {
    const int y = rng.between(first.y + min_height, last.y - min_height);
    divide(level, {first, {last.x, y - 1}}, rng);
    divide(level, {{first.x, y + 1}, last}, rng);
    dig_gaps(level, {{first.x, y}, {last.x, y}}, Direction::s, rng);
  } else {
    dig_hall(level, area, rng);
  }
}

}  // namespace

void dig_halls(Level& level, Rng& rng) {
  divide(level, {{6, 2}, {map_width - 7, map_height - 2}}, rng);
}

}  // namespace warren::game
