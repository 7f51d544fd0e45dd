// Digs the classic kind of level: rooms, joined through doors by corridors.
#pragma once

#include <vector>

#include "game/generation/area.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// `room` is the floor. The walls lie one square further out.
void dig_room(Level& level, const Area& room, bool lit);

// Digs nothing in `reserved`, which may leave the rooms disconnected.
void dig_rooms(Level& level, const std::vector<Area>& reserved, Rng& rng);

// Whether enough of the map lies outside `reserved` to make a level of.
[[nodiscard]] bool leaves_room_for_rooms(const std::vector<Area>& reserved);

}  // namespace warren::game
