// The last screen of a game: a tombstone or a banner, the score, and the pack.
#pragma once

#include <string>

#include "core/view.hpp"
#include "draw/canvas.hpp"

namespace warren::draw {

// "Killed by a troll on level 14".
[[nodiscard]] std::string describe_ending(const View& view);

// Leaves `spare_rows` rows empty above the prompt, and `gap_rows` under the tombstone. Returns the
// first row of that gap.
int draw_ending(Canvas& canvas, const View& view, const std::string& prompt, int spare_rows = 0,
                int gap_rows = 0);

}  // namespace warren::draw
