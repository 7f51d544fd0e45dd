// A grid of character cells. Screens are drawn here, and only an adapter knows any terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/view.hpp"

namespace warren {

enum class Emphasis : std::uint8_t { normal, dim, bold, reverse, underline };

struct Style {
  Colour colour = Colour::plain;
  Emphasis emphasis = Emphasis::normal;
  friend bool operator==(const Style&, const Style&) = default;
};

inline constexpr Style dim_style{.emphasis = Emphasis::dim};
inline constexpr Style bold_style{.emphasis = Emphasis::bold};

struct Cell {
  std::string text = " ";  // Empty for the right half of a wide character.
  Style style;
};

struct Size {
  int columns = 0;
  int rows = 0;
};

class Canvas {
 public:
  explicit Canvas(Size size);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const Cell& at(Point point) const { return cells_.at(index(point)); }

  // Makes the text printable, cuts it at the edge, and returns the cell after its end.
  Point write(Point at, std::string_view text, Style style = {});

  // A line for each row, without trailing spaces.
  [[nodiscard]] std::string to_text() const;

 private:
  [[nodiscard]] std::size_t index(Point point) const {
    return static_cast<std::size_t>(point.y) * size_.columns + point.x;
  }
  void blank(Point point);

  Size size_;
  std::vector<Cell> cells_;
};

// Breaks text at spaces into lines that fit, where it can.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, int columns);

}  // namespace warren
