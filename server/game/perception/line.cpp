#include "game/perception/line.hpp"

namespace warren {

bool has_clear_line(const Level& level, Point from, Point to) {
  const int steps = kings_moves(from, to);
  for (int step = 1; step < steps; ++step) {
    // Where the line is, in units of 1/(2 * steps) of a square, plus the half that rounds it.
    const int x = 2 * (from.x * steps + (to.x - from.x) * step) + steps;
    const int y = 2 * (from.y * steps + (to.y - from.y) * step) + steps;
    // The two differ only where it runs exactly between two squares. Letting it through if either
    // is open, rather than rounding one way, is what makes it symmetric.
    const Point rounded_up{x / (2 * steps), y / (2 * steps)};
    const Point rounded_down{(x - 1) / (2 * steps), (y - 1) / (2 * steps)};
    if (!is_clear(level.seeming_terrain(rounded_up)) &&
        !is_clear(level.seeming_terrain(rounded_down)))
      return false;
  }
  return true;
}

}  // namespace warren
