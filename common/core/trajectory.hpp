// The squares that a missile, bolt or ray would cross, as far as a player's map shows.
#pragma once

#include <vector>

#include "core/view.hpp"

namespace warren {

// The targeting assumed for anything thrown or fired. No missile goes further than this.
inline constexpr Targeting any_missile{.shape = AreaShape::bolt, .range = 10};

// Returns a ray's new direction after it hits an obstacle next to `square`. A diagonal ray glances
// off a flat wall, and in every other case the ray comes straight back. The rules and the client's
// preview both call this, each with its own map.
template <class IsOpen>
[[nodiscard]] Direction bounced(Point square, Direction direction, IsOpen is_open) {
  const bool is_open_on_right = is_open(square + turned(direction, 1));
  if (!is_diagonal(direction) || is_open(square + turned(direction, -1)) == is_open_on_right)
    return turned(direction, 4);
  return turned(direction, is_open_on_right ? 2 : -2);
}

// Returns the squares crossed, in order. A square appears again each time a ray bounces on it or
// returns to it. A square that has never been seen is assumed to be open, since somebody may be in
// view beyond it.
[[nodiscard]] std::vector<Point> trajectory(const View& view, Point from, Direction way,
                                            Targeting targeting);

}  // namespace warren
