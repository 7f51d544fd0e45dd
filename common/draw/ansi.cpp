#include "draw/ansi.hpp"

#include <array>

#include <fmt/format.h>

namespace warren::draw {

std::string AnsiPainter::paint(Canvas canvas) {
  const Size size = canvas.size();
  std::string out = shown_ ? "" : "\x1b[?25l\x1b[0m\x1b[H\x1b[2J";
  if (!shown_) shown_.emplace(size);
  std::optional<Style> pen;
  for (int y = 0; y < size.rows; ++y) {
    int cursor = -1;
    for (int x = 0; x < size.columns; ++x) {
      const Cell& cell = canvas.at({x, y});
      const Cell& old = shown_->at({x, y});
      if (cell.text.empty() || (cell.text == old.text && cell.style == old.style)) continue;
      if (x != cursor) out += fmt::format("\x1b[{};{}H", y + 1, x + 1);
      if (pen != cell.style) out += codes_for(pen.emplace(cell.style));
      out += cell.text;
      // Terminals differ on widths, so the cursor is placed afresh after a wide character.
      cursor = x + 1;
    }
  }
  shown_ = std::move(canvas);
  return out;
}

std::string AnsiPainter::finish() const {
  return fmt::format("\x1b[0m\x1b[{};1H\x1b[?25h", shown_ ? shown_->size().rows : 1);
}

std::string AnsiPainter::codes_for(Style style) const {
  constexpr std::array emphases{"", ";2", ";1", ";7", ";4", ";7;4", ";30;107"};
  const std::optional<int> colour = colour_number(theme_, style.colour, 256);
  return fmt::format("\x1b[0{}{}m", emphases.at(static_cast<std::size_t>(style.emphasis)),
                     colour ? fmt::format(";38;5;{}", *colour) : "");
}

}  // namespace warren::draw
