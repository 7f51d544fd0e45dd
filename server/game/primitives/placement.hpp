// Finds a square for a creature that arrives or is born, or for an item that is dropped.
#pragma once

#include <optional>
#include <vector>

#include "game/state/level.hpp"

namespace warren::game {

// Whether a square is dependable ground with no creature and no trap on it.
[[nodiscard]] bool is_free(const Level& level, Point square);

[[nodiscard]] bool has_free_square(const Level& level);

// Whether another monster can be added.
[[nodiscard]] bool has_room_for_monster(const Level& level);

// Returns the free squares of floor that are not secluded, in reading order.
[[nodiscard]] std::vector<Point> free_floor(const Level& level);

// Returns the free squares around `centre`, clockwise from the north.
[[nodiscard]] std::vector<Point> free_neighbours(const Level& level, Point centre);

// "Nearest" means fewest steps away, so that nothing is put behind a wall. A firm square is ground
// with no trap, whether or not a creature is on it. nearest_free_square() throws LevelFullError if
// the level is full.
[[nodiscard]] Point nearest_free_square(const Level& level, Point origin);
[[nodiscard]] Point nearest_firm_square(const Level& level, Point origin);
// Like nearest_free_square() and nearest_firm_square(), but if `origin` is in a shop, the result is
// in that shop as long as it has room.
[[nodiscard]] Point nearest_free_square_in_shop(const Level& level, Point origin);
[[nodiscard]] Point nearest_firm_square_in_shop(const Level& level, Point origin);

[[nodiscard]] Point random_free_square(const Level& level, Rng& rng);

[[nodiscard]] std::optional<Point> find_terrain(const Level& level, Terrain terrain);

// The edge of the map cannot be dug. The top row is kept for messages, so the row under it counts
// as the edge.
[[nodiscard]] constexpr bool is_diggable(Point square) {
  return square.x > 0 && square.x < map_width - 1 && square.y > 1 && square.y < map_height - 1;
}

}  // namespace warren::game
