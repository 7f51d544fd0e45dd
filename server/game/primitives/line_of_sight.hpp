// Lines of sight, on which both seeing and engagement rest.
#pragma once

#include "game/state/level.hpp"

namespace warren::game {

// Whether nothing stands between the centres of two squares. It is the same both ways.
[[nodiscard]] bool has_clear_line(const Level& level, Point from, Point to);

}  // namespace warren::game
