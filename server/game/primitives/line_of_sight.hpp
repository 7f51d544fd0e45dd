// Straight lines between squares, which decide what a hero sees and which monsters are engaged with
// them.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Whether nothing solid blocks the line between the centres of two squares. The test is symmetric.
[[nodiscard]] bool has_clear_line(const Level& level, Point from, Point to);

// Whether nothing blocks the view along that line. Smoke and foliage do, and bars do not.
[[nodiscard]] bool has_line_of_sight(const Level& level, Point from, Point to);

}  // namespace warren::game
