// Draws the newest messages and the client's own notices. Neither ever waits for a key.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace warren::draw {

struct Notice {
  std::string text;
  Style style;
};

// Draws the newest messages above the map, followed by `note`.
void draw_messages(Canvas& canvas, const View& view, const std::string& note);

// Draws as many of the log's last lines as fit in the area.
void draw_log(Canvas& canvas, const View& view, Rect area);

// Draws the notices over empty rows of the map or, failing that, far from the hero.
void draw_notices(Canvas& canvas, const View& view, const std::vector<Notice>& notices);

}  // namespace warren::draw
