// A grid of character cells. Screens are drawn on a canvas, so drawing code knows no terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/view.hpp"

namespace warren::draw {

enum class Emphasis : std::uint8_t {
  normal,
  dim,
  bold,
  reverse,
  underline,
  reverse_underline,
  black_on_white,  // Whatever the theme, since a camera reads a QR code by these colours.
};

struct Style {
  Colour colour = Colour::plain;
  Emphasis emphasis = Emphasis::normal;
  friend bool operator==(const Style&, const Style&) = default;
};

inline constexpr Style dim_style{.emphasis = Emphasis::dim};
inline constexpr Style bold_style{.emphasis = Emphasis::bold};
inline constexpr Style alert_style{Colour::yellow, Emphasis::bold};

// What a mouse click on a cell selects.
struct ClickTarget {
  // A `link` is text that the terminal itself selects or opens, as one line however it is wrapped.
  // A click on a `key` stands for pressing that key.
  enum class Kind : std::uint8_t { nothing, square, row, ability, talent, link, tab, key };
  Kind kind = Kind::nothing;
  int index = 0;  // The number of the map square, menu row, ability or tab, or a key's code.
  friend bool operator==(const ClickTarget&, const ClickTarget&) = default;
};

struct Cell {
  std::string text = " ";  // Empty for the right half of a wide character.
  Style style;
  ClickTarget click_target;
  friend bool operator==(const Cell&, const Cell&) = default;
};

struct Size {
  int columns = 0;
  int rows = 0;
  friend bool operator==(const Size&, const Size&) = default;
};

struct Rect {
  Point corner;
  Size size;

  [[nodiscard]] bool is_empty() const { return size.columns <= 0 || size.rows <= 0; }
};

// The characters that walls and dividing lines are drawn with.
enum class LineCharset : std::uint8_t { ascii, unicode };

class Canvas {
 public:
  explicit Canvas(Size size, LineCharset charset = LineCharset::ascii);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] LineCharset charset() const { return charset_; }
  [[nodiscard]] bool contains(Point point) const {
    return point.x >= 0 && point.x < size_.columns && point.y >= 0 && point.y < size_.rows;
  }
  [[nodiscard]] const Cell& at(Point point) const { return cells_.at(index(point)); }
  // `other` must be the same size as this canvas.
  [[nodiscard]] bool has_same_row(const Canvas& other, int row) const;

  // Makes the text printable, cuts it at the edge, and returns the cell after its end.
  Point write(Point at, std::string_view text, Style style = {});
  void clear(Rect area);
  // Sets the click target of `columns` cells. It lasts until the cells are written over.
  void set_click_target(Point at, int columns, ClickTarget target);

  // Returns a line of text for each row, without trailing spaces.
  [[nodiscard]] std::string to_text() const;

 private:
  [[nodiscard]] std::size_t index(Point point) const {
    return static_cast<std::size_t>(point.y) * size_.columns + point.x;
  }
  void blank(Point point);

  Size size_;
  LineCharset charset_;
  std::vector<Cell> cells_;
};

// Breaks text into lines that fit: at spaces, and within a word only if it is too long for one.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, int columns);

}  // namespace warren::draw
