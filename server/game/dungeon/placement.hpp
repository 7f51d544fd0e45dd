// Finding room on a level for somebody who arrives or is born.
#pragma once

#include <optional>
#include <vector>

#include "game/state/level.hpp"

namespace warren {

// Open ground with no creature and no trap.
[[nodiscard]] bool is_free(const Level& level, Point square);

// The free squares of room floor, in reading order.
[[nodiscard]] std::vector<Point> free_floor(const Level& level);

// The free square fewest steps away, so that nobody is put behind a wall.
[[nodiscard]] Point nearest_free_square(const Level& level, Point origin);
[[nodiscard]] Point random_free_square(const Level& level, Rng& rng);

[[nodiscard]] std::optional<Point> find_terrain(const Level& level, Terrain terrain);

}  // namespace warren
