// The last screen of a party's game: how each hero did, and their best moments.
#pragma once

#include <string>

#include "core/view.hpp"
#include "draw/canvas.hpp"

namespace warren::draw {

// Draws one page of Ending::party, and leaves `spare_rows` rows empty above the prompt. Page
// numbers start at 0 and wrap round in both directions.
void draw_party_ending(Canvas& canvas, const View& view, int page, const std::string& prompt,
                       int spare_rows = 0);

}  // namespace warren::draw
