// The row that lists the hero's abilities: "[m] a:Spark!  b:Mend(7)  + picks a talent".
#pragma once

#include <string>

#include "draw/canvas.hpp"

namespace warren::draw {

// The keys that the bar names. A watcher has neither.
struct BarKeys {
  std::string abilities;
  std::string talent;
};

// Whether the bar hides the map's last row on a screen of this size.
[[nodiscard]] bool bar_covers_map(const View& view, Size screen);

// Draws nothing for a hero who has no abilities and no talent to pick.
void draw_ability_bar(Canvas& canvas, const View& view, const BarKeys& keys);

}  // namespace warren::draw
