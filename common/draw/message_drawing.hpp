// The newest messages, and the client's own notices. Neither ever waits for a key.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace warren::draw {

struct Notice {
  std::string text;
  Style style;
};

// Above the map. The aside comes last.
void draw_messages(Canvas& canvas, const View& view, const std::string& aside);

// As many of the last lines of the log as fit.
void draw_log(Canvas& canvas, const View& view, Rect area);

// Over rows of the map that are empty, or else far from the hero.
void draw_notices(Canvas& canvas, const View& view, const std::vector<Notice>& notices);

}  // namespace warren::draw
