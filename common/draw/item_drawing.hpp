// A list of items, over whatever is on the canvas.
#pragma once

#include "core/view.hpp"
#include "draw/canvas.hpp"

namespace warren::draw {

[[nodiscard]] Style style_for(const ItemEntry& entry);

// Their letters, grouped by family.
[[nodiscard]] std::vector<char> letters_by_family(const ItemList& items);

// In two columns if one would be too long.
void draw_items(Canvas& canvas, Point corner, int most_rows, const ItemList& items);

}  // namespace warren::draw
