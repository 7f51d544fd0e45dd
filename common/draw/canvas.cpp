#include "draw/canvas.hpp"

#include <sstream>

#include "core/text.hpp"

namespace warren {

Canvas::Canvas(Size size)
    : size_(size), cells_(static_cast<std::size_t>(size.columns) * size.rows) {}

Point Canvas::write(Point at, std::string_view text, Style style) {
  if (at.x < 0 || at.y < 0 || at.y >= size_.rows) return at;
  for (Glyph& glyph : glyphs_of(text)) {
    if (at.x + glyph.columns > size_.columns) break;
    for (int i = 0; i < glyph.columns; ++i) blank({at.x + i, at.y});
    cells_[index(at)] = {std::move(glyph.text), style};
    if (glyph.columns == 2) cells_[index(at) + 1] = {"", style};
    at.x += glyph.columns;
  }
  return at;
}

// Clears a cell, and the other half of any wide character in it.
void Canvas::blank(Point point) {
  const std::size_t here = index(point);
  if (cells_[here].text.empty()) cells_[here - 1] = {};
  if (point.x + 1 < size_.columns && cells_[here + 1].text.empty()) cells_[here + 1] = {};
  cells_[here] = {};
}

std::string Canvas::to_text() const {
  std::string text;
  for (int y = 0; y < size_.rows; ++y) {
    for (int x = 0; x < size_.columns; ++x) text += at({x, y}).text;
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  std::vector<std::string> lines;
  std::istringstream words{std::string(text)};
  int used = 0;
  for (std::string word; words >> word;) {
    const int width = columns_of(word);
    if (!lines.empty() && used + 1 + width <= columns) {
      lines.back() += ' ' + printable(word);
      used += 1 + width;
    } else {
      lines.push_back(printable(word));
      used = width;
    }
  }
  return lines;
}

}  // namespace warren
