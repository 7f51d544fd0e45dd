#include "game/primitives/line_of_sight.hpp"

namespace warren::game {
namespace {

// One coordinate of a line, rounded to the nearest square. It takes no division, which is slow.
class Walk {
 public:
  Walk(int from, int to, int steps)
      : square_(from), part_(steps), stride_(2 * (to - from)), whole_(2 * steps) {}

  void step() {
    part_ += stride_;
    const int carry = (part_ >= whole_ ? 1 : 0) - (part_ < 0 ? 1 : 0);
    square_ += carry;
    part_ -= carry * whole_;
  }

  // The two differ only where it runs exactly between two squares.
  [[nodiscard]] int rounded_up() const { return square_; }
  [[nodiscard]] int rounded_down() const { return part_ == 0 ? square_ - 1 : square_; }

 private:
  int square_;
  int part_;  // How far it is into that square, out of `whole_`.
  int stride_;
  int whole_;
};

}  // namespace

bool has_clear_line(const Level& level, Point from, Point to) {
  const int steps = step_distance(from, to);
  Walk x(from.x, to.x, steps);
  Walk y(from.y, to.y, steps);
  for (int step = 1; step < steps; ++step) {
    x.step();
    y.step();
    // Letting it through if either is open, rather than rounding one way, makes it symmetric.
    if (!is_clear(level.apparent_terrain({x.rounded_up(), y.rounded_up()})) &&
        !is_clear(level.apparent_terrain({x.rounded_down(), y.rounded_down()})))
      return false;
  }
  return true;
}

}  // namespace warren::game
