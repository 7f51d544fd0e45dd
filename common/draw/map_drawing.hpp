// The map, and what is shown over it for a moment.
#pragma once

#include <string>

#include "draw/canvas.hpp"

namespace warren::draw {

[[nodiscard]] Cell cell_for(const MapObject& thing, const View& view);

void draw_map(Canvas& canvas, const View& view);

// Each keeps the square for a click.
void draw_on_square(Canvas& canvas, Point square, const std::string& glyph, Style style);
void highlight_square(Canvas& canvas, Point square, Colour colour);

// As it is on reaching one of its squares.
void draw_flight(Canvas& canvas, const Flight& flight, std::size_t step);

}  // namespace warren::draw
