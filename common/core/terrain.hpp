// What a square is to somebody who walks, flies or shoots, as both the rules and a player's map
// know it. Grass, ice, a barrel and every other kind of terrain in content acts as one of these.
#pragma once

#include <cstdint>

#include "core/geometry.hpp"

namespace warren {

// Numbered as in view.proto, so new values go only at the end.
enum class Terrain : std::uint8_t {
  rock,  // On a player's map, whatever has not been seen.
  horizontal_wall,
  vertical_wall,
  floor,
  corridor,
  doorway,
  open_door,
  closed_door,
  stairs_up,
  stairs_down,
  locked_door,
  water,
  fountain,
  stone,  // Only on a player's map: rock that has been seen.
  lava,
  altar,
  grave,
  chasm,
  obstacle,  // A thing that stands in the way, such as a boulder or a gate.
};

[[nodiscard]] constexpr bool is_wall(Terrain terrain) {
  return terrain == Terrain::horizontal_wall || terrain == Terrain::vertical_wall;
}

[[nodiscard]] constexpr bool is_shut(Terrain terrain) {
  return terrain == Terrain::closed_door || terrain == Terrain::locked_door;
}

[[nodiscard]] constexpr bool is_door(Terrain terrain) {
  return terrain == Terrain::open_door || is_shut(terrain);
}

[[nodiscard]] constexpr bool is_rock_or_wall(Terrain terrain) {
  return terrain == Terrain::rock || terrain == Terrain::stone || is_wall(terrain);
}

[[nodiscard]] constexpr bool is_solid(Terrain terrain) {
  return is_rock_or_wall(terrain) || terrain == Terrain::obstacle;
}

// True if missiles and flying creatures can cross the terrain.
[[nodiscard]] constexpr bool is_clear(Terrain terrain) {
  return !is_solid(terrain) && !is_shut(terrain);
}

[[nodiscard]] constexpr bool is_liquid(Terrain terrain) {
  return terrain == Terrain::water || terrain == Terrain::lava;
}

[[nodiscard]] constexpr bool has_no_footing(Terrain terrain) {
  return is_liquid(terrain) || terrain == Terrain::chasm;
}

// True if the terrain can be stood on.
[[nodiscard]] constexpr bool is_ground(Terrain terrain) {
  return is_clear(terrain) && !has_no_footing(terrain);
}

// True for a diagonal step into or out of a door's square, which nobody may take.
[[nodiscard]] constexpr bool cuts_door_corner(Terrain from, Direction way, Terrain to) {
  return is_diagonal(way) && (is_door(from) || is_door(to));
}

}  // namespace warren
