// A view as a screen: messages, the map, the status line, and a last line about the party.
#pragma once

#include <string>
#include <vector>

#include "core/view.hpp"
#include "draw/canvas.hpp"

namespace warren {

inline constexpr Size least_screen{80, 24};

// What a client has to say beside the view.
struct Remarks {
  std::string aside;   // Shown after the newest messages, such as why a key did nothing.
  std::string prompt;  // Shown before the party.
  std::string hint;    // At the right end of the last line, if there is room.
};

// The row of the screen that shows the first row of the map.
[[nodiscard]] int top_of_map(Size screen);

void draw_view(Canvas& canvas, const View& view, const Remarks& remarks);

// The names of the companions for whom a flag is set.
[[nodiscard]] std::vector<std::string> companions_who(const View& view, bool Companion::*flag);

}  // namespace warren
