// Lines of sight, which decide both what a hero sees and which monsters are engaged with them.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Whether no terrain blocks the line between the centres of two squares. The test is symmetric.
[[nodiscard]] bool has_clear_line(const Level& level, Point from, Point to);

}  // namespace warren::game
