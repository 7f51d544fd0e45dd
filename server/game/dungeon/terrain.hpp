// What each kind of ground lets creatures do.
#pragma once

#include "game/state/level.hpp"

namespace warren {

[[nodiscard]] constexpr bool is_wall(Terrain terrain) {
  return terrain == Terrain::horizontal_wall || terrain == Terrain::vertical_wall;
}

[[nodiscard]] constexpr bool is_door(Terrain terrain) {
  return terrain == Terrain::open_door || terrain == Terrain::closed_door;
}

// What can be stood on can also be seen across.
[[nodiscard]] constexpr bool is_open(Terrain terrain) {
  return terrain != Terrain::rock && terrain != Terrain::closed_door && !is_wall(terrain);
}

// Nobody steps diagonally into or out of a door's square.
[[nodiscard]] inline bool cuts_door_corner(const Level& level, Point from, Point to) {
  return from.x != to.x && from.y != to.y &&
         (is_door(level.terrain(from)) || is_door(level.terrain(to)));
}

}  // namespace warren
