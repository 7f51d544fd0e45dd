#include "draw/canvas.hpp"

#include <algorithm>
#include <span>
#include <sstream>

#include "core/text.hpp"

namespace warren::draw {

Canvas::Canvas(Size size, LineCharset charset)
    : size_(size), charset_(charset), cells_(static_cast<std::size_t>(size.columns) * size.rows) {}

Point Canvas::write(Point at, std::string_view text, Style style) {
  if (!contains(at)) return at;
  // A fast path for one ASCII character, which is how nearly every cell of a map is written.
  if (text.size() == 1 && text[0] >= ' ' && text[0] <= '~') {
    blank(at);
    cells_[index(at)] = {std::string(text), style};
    return {at.x + 1, at.y};
  }
  for (Glyph& glyph : glyphs_of(text)) {
    if (at.x + glyph.columns > size_.columns) break;
    for (int i = 0; i < glyph.columns; ++i) blank({at.x + i, at.y});
    cells_[index(at)] = {std::move(glyph.text), style};
    if (glyph.columns == 2) cells_[index(at) + 1] = {"", style};
    at.x += glyph.columns;
  }
  return at;
}

void Canvas::clear(Rect area) {
  for (int y = area.corner.y; y < area.corner.y + area.size.rows; ++y) {
    for (int x = area.corner.x; x < area.corner.x + area.size.columns; ++x) {
      if (contains({x, y})) blank({x, y});
    }
  }
}

void Canvas::set_click_target(Point at, int columns, ClickTarget target) {
  for (; columns > 0 && contains(at); --columns, ++at.x) cells_[index(at)].click_target = target;
}

// Clears a cell, and the other half of any wide character in it.
void Canvas::blank(Point point) {
  const std::size_t here = index(point);
  if (cells_[here].text.empty()) cells_[here - 1] = {};
  if (point.x + 1 < size_.columns && cells_[here + 1].text.empty()) cells_[here + 1] = {};
  cells_[here] = {};
}

bool Canvas::has_same_row(const Canvas& other, int row) const {
  const auto cells = [&](const Canvas& canvas) {
    return std::span(canvas.cells_).subspan(index({0, row}), size_.columns);
  };
  return std::ranges::equal(cells(*this), cells(other));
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
    if (!lines.empty() && used + 1 + columns_of(word) <= columns) {
      lines.back() += ' ';
      ++used;
    } else {
      used = columns;
    }
    for (const Glyph& glyph : glyphs_of(word)) {
      if (used + glyph.columns > columns) {
        lines.emplace_back();
        used = 0;
      }
      lines.back() += glyph.text;
      used += glyph.columns;
    }
  }
  return lines;
}

}  // namespace warren::draw
