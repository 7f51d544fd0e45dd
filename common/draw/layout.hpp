// Where the parts of a game go on a screen of any size.
#pragma once

#include "draw/canvas.hpp"

namespace warren::draw {

inline constexpr Size min_screen_size{80, 24};

struct Layout {
  // The screen row of the map's first row. Levels leave that row empty, so messages use it as well
  // as the rows above it.
  int map_top = 1;
  // The ability bar has a row of its own if the screen can spare one, and else the map's last row.
  int bar_row = 0;
  int status_row = 0;
  int last_row = 0;
  // The areas beside and below the map. Either is empty if the screen has no room for it.
  Rect side;
  Rect below;

  [[nodiscard]] Point cell_of(Point square) const { return {square.x, map_top + square.y}; }
};

[[nodiscard]] Layout layout_of(Size screen);

}  // namespace warren::draw
