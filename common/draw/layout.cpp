#include "draw/layout.hpp"

namespace warren::draw {

Layout layout_of(Size screen) {
  constexpr int max_message_rows = 5;
  constexpr int min_side_columns = 18;
  constexpr int max_side_columns = 44;
  constexpr int min_rows_below = 3;

  Layout layout;
  // The first spare row goes to the ability bar, and the next few to messages.
  const int spare_rows = screen.rows - min_screen_size.rows;
  layout.map_top = std::clamp(spare_rows, 1, max_message_rows - 1);
  layout.bar_row = layout.map_top + map_height - (spare_rows > 0 ? 0 : 1);
  layout.status_row = layout.bar_row + 1;
  layout.last_row = layout.status_row + 1;
  if (const int spare = screen.columns - map_width - 2; spare >= min_side_columns)
    layout.side = {{map_width + 2, 0}, {std::min(spare, max_side_columns), screen.rows}};
  if (const int spare = screen.rows - layout.last_row - 2; spare >= min_rows_below)
    layout.below = {{0, layout.last_row + 2}, {map_width, spare}};
  return layout;
}

}  // namespace warren::draw
