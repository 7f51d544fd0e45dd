// Draws the map, and the highlights and missiles that are briefly shown over it.
#pragma once

#include <string>

#include "draw/canvas.hpp"

namespace warren::draw {

// How a thing looks in a list, and on a square that holds no danger.
[[nodiscard]] Cell cell_for(const MapObject& thing, const View& view);
// How a square of the map looks, with whatever is on it.
[[nodiscard]] Cell cell_at(const View& view, Point square,
                           LineCharset charset = LineCharset::ascii);

void draw_map(Canvas& canvas, const View& view);

// These two functions leave the square clickable.
void draw_on_square(Canvas& canvas, Point square, const std::string& glyph, Style style);
void highlight_square(Canvas& canvas, Point square, Colour colour);

// Draws one frame of a flight, in which it has reached `flight.squares[step]`.
void draw_flight(Canvas& canvas, const Flight& flight, std::size_t step);

}  // namespace warren::draw
