// The panel of a large screen: the party, the monsters in view, and the items.
#pragma once

#include <string>

#include "draw/canvas.hpp"

namespace warren::draw {

[[nodiscard]] Style health_style(int hp, int max_hp);
// "[=====   ]". Only no health at all gives an empty bar.
[[nodiscard]] std::string health_bar(int hp, int max_hp);

// The panel's three sections are side by side in a wide area, and otherwise one above another.
void draw_panel(Canvas& canvas, const View& view, Rect area);

}  // namespace warren::draw
