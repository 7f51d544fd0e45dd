// Draws a view as a whole screen: messages, the map, the ability bar, the status line, a last line
// about the boss, the party and the foes, and whatever else there is room for.
#pragma once

#include <string>
#include <vector>

#include "core/view.hpp"
#include "draw/ability_bar.hpp"
#include "draw/message_drawing.hpp"

namespace warren::draw {

// The client's own text, which is drawn along with the view.
struct ViewOverlay {
  std::string note;               // Shown after the newest messages, such as why a key did nothing.
  std::string prompt;             // Shown before the party.
  std::string hint;               // At the right end of the last line, if there is room.
  std::string connection_status;  // After the hint, whether there is room or not.
  std::vector<Notice> notices;    // Most important first.
  BarKeys bar_keys;
};

void draw_view(Canvas& canvas, const View& view, const ViewOverlay& overlay);
// The room that the last line has for ViewOverlay::prompt.
[[nodiscard]] int columns_for_prompt(const View& view);

// Draws a short text on an otherwise empty screen.
void draw_notice(Canvas& canvas, const std::string& text);
void draw_too_small(Canvas& canvas);

// The names of the companions for whom a flag is set.
[[nodiscard]] std::vector<std::string> companions_who(const View& view, bool Companion::*flag);

}  // namespace warren::draw
