// Shows what a shot would do, before the player commits to it.
#pragma once

#include "actions/shot.hpp"
#include "draw/canvas.hpp"

namespace warren::client {

// Draws the path or area and the cursor on the map, and above it the target, the odds and whoever
// else would be caught. For a burst, `cursor` is the hero's square.
void draw_shot_preview(draw::Canvas& canvas, const View& view, const Shot& shot, Point cursor);

}  // namespace warren::client
