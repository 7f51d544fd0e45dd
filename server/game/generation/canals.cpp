#include "game/generation/canals.hpp"

#include <algorithm>
#include <vector>

#include "game/generation/area.hpp"
#include "game/primitives/placement.hpp"

namespace warren::game {
namespace {

void fill(Level& level, const Area& area, Terrain terrain) {
  for (const Point square : area.squares())
    level.squares.set(square, {.terrain = terrain, .lit = true});
}

void dig_chamber(Level& level, Rng& rng) {
  const Point corner = Area{{2, 2}, {map_width - 12, map_height - 5}}.random_square(rng);
  const int width = rng.between(4, 9);
  const Area chamber{corner, {corner.x + width, corner.y + rng.between(1, 3)}};
  const auto is_rock = [&](Point square) { return level.terrain(square) == Terrain::rock; };
  if (is_diggable(chamber.last) && std::ranges::all_of(chamber.widened().squares(), is_rock))
    fill(level, chamber, Terrain::floor);
}

}  // namespace

void dig_canals(Level& level, Rng& rng) {
  const int upper = rng.between(3, 7);
  const int lower = rng.between(14, 18);
  std::vector<Area> canals;
  for (const int x : {rng.between(8, 20), rng.between(32, 46), rng.between(58, 70)})
    canals.push_back({{x, upper}, {x + 1, lower}});
  // One of the two long canals stops at the middle one.
  const bool is_upper_whole = rng.one_in(2);
  const int west = canals[0].first.x;
  const int middle = canals[1].first.x;
  const int east = canals[2].last.x;
  canals.push_back({{is_upper_whole ? west : middle, upper}, {east, upper}});
  canals.push_back({{west, lower}, {is_upper_whole ? middle : east, lower}});

  for (const Area& canal : canals) fill(level, canal.widened(), Terrain::floor);
  for (const Area& canal : canals) fill(level, canal, Terrain::water);
  for (const Area& canal : canals) {
    for (int fords = 2; fords > 0; --fords) {
      const Point ford = canal.random_square(rng);
      const bool runs_down = canal.first.y != canal.last.y;
      fill(level,
           runs_down ? Area{{canal.first.x, ford.y}, {canal.last.x, ford.y}}
                     : Area{ford, ford + Direction::e},
           Terrain::floor);
    }
  }
  for (int tries = 40; tries > 0; --tries) dig_chamber(level, rng);
}

}  // namespace warren::game
