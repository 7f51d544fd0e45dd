#include "game/perception/sight.hpp"

#include <algorithm>

#include "game/dungeon/terrain.hpp"
#include "game/perception/line.hpp"

namespace warren {
namespace {

bool is_inside_room(Terrain terrain) {
  return terrain == Terrain::floor || terrain == Terrain::stairs_up ||
         terrain == Terrain::stairs_down;
}

// Walls and doors are seen with the floor beside them. A line along a wall would graze its nearer
// squares, and a wall seen from behind would give away a room that has not been found.
void see_walls_around(const Level& level, Point floor, Point eye, Sight& sight) {
  for (const Direction direction : all_directions) {
    const Point square = floor + direction;
    const Terrain terrain = level.terrain(square);
    const bool bounds_room = is_wall(terrain) || is_door(terrain) || terrain == Terrain::doorway;
    if (bounds_room && (level.squares[floor].lit || adjacent(square, eye))) {
      sight.set(index_of(square));
    }
  }
}

}  // namespace

Sight field_of_view(const Level& level, Point eye) {
  Sight sight;
  for (const Point square : all_points) {
    const auto [terrain, lit] = level.squares[square];
    if (terrain == Terrain::rock || is_wall(terrain)) continue;
    if (kings_moves(eye, square) > 1 && !(lit && has_clear_line(level, eye, square))) continue;
    sight.set(index_of(square));
    if (is_inside_room(terrain)) see_walls_around(level, square, eye, sight);
  }
  return sight;
}

void look_around(Level& level, Creature& hero) {
  hero.as_hero().sight = field_of_view(level, hero.position);
  for (const Point square : all_points) {
    if (sees(hero, square)) level.remembered[square] = level.terrain(square);
  }
}

bool party_sees(const Level& level, Point square) {
  return std::ranges::any_of(level.heroes,
                             [&](CreatureId hero) { return sees(level.creature(hero), square); });
}

}  // namespace warren
