// Digs the classic kind of level: rooms, joined through doors by corridors.
#pragma once

#include <vector>

#include "game/state/level.hpp"

namespace warren {

// The floor of a room, corners included. Its walls lie one square further out.
struct Room {
  Point first;
  Point last;

  [[nodiscard]] Point random_square(Rng& rng) const;
};

void dig_room(Level& level, const Room& room, bool lit);

// Every room that it returns can be reached from every other.
std::vector<Room> dig_rooms_and_corridors(Level& level, Rng& rng);

}  // namespace warren
