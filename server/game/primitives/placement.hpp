// Finding room on a level for somebody who arrives or is born, or for something that falls.
#pragma once

#include <optional>
#include <vector>

#include "game/state/level.hpp"

namespace warren::game {

// Ground with no creature and no trap.
[[nodiscard]] bool is_free(const Level& level, Point square);

// Whether any square is.
[[nodiscard]] bool has_free_square(const Level& level);

// Whether another monster can be added.
[[nodiscard]] bool has_room(const Level& level);

// The free squares of floor that are not secluded, in reading order.
[[nodiscard]] std::vector<Point> free_floor(const Level& level);

// The free squares around one, clockwise from the north.
[[nodiscard]] std::vector<Point> free_neighbours(const Level& level, Point centre);

// Each is the one fewest steps away, so that nothing is put behind a wall. A firm square is ground
// with no trap.
[[nodiscard]] Point nearest_free_square(const Level& level, Point origin);
[[nodiscard]] Point nearest_firm_square(const Level& level, Point origin);
// The same two, but from a square in a shop they stay inside it for as long as it has room.
[[nodiscard]] Point nearest_free_square_in_shop(const Level& level, Point origin);
[[nodiscard]] Point nearest_firm_square_in_shop(const Level& level, Point origin);

[[nodiscard]] Point random_free_square(const Level& level, Rng& rng);

[[nodiscard]] std::optional<Point> find_terrain(const Level& level, Terrain terrain);

// The rim of the map stays solid, and so does the row under the top one, which is kept for
// messages.
[[nodiscard]] constexpr bool is_diggable(Point square) {
  return square.x > 0 && square.x < map_width - 1 && square.y > 1 && square.y < map_height - 1;
}

}  // namespace warren::game
