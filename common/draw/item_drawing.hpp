// Draws a list of items over whatever is on the canvas.
#pragma once

#include "core/view.hpp"
#include "draw/canvas.hpp"

namespace warren::draw {

[[nodiscard]] Style style_for(const ItemEntry& entry);

// Returns the item's description with any comparison: "a long sword [damage +1.5]".
[[nodiscard]] std::string describe_and_compare(const ItemEntry& entry);

// Returns the items' letters, grouped by family.
[[nodiscard]] std::vector<char> letters_by_family(const ItemList& items);

// Uses two columns if one would need more than `max_rows`.
void draw_items(Canvas& canvas, Point corner, int max_rows, const ItemList& items);

}  // namespace warren::draw
