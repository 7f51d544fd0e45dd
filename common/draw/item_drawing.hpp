// A list of items, over whatever is on the canvas.
#pragma once

#include "core/view.hpp"
#include "draw/canvas.hpp"

namespace warren {

// Grouped by family, and in two columns if one would be too long. It returns the rows used.
int draw_items(Canvas& canvas, Point corner, int most_rows, const ItemList& items);

}  // namespace warren
