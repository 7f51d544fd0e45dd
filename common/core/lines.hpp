// Straight lines across the map's squares, which sight and shots both follow.
#pragma once

#include "core/geometry.hpp"

namespace warren {

// Steps one coordinate along a line, rounded to the nearest square. It avoids division, which is
// slow.
class LineStepper {
 public:
  LineStepper(int from, int to, int steps)
      : square_(from), numerator_(steps), stride_(2 * (to - from)), denominator_(2 * steps) {}

  void step() {
    numerator_ += stride_;
    const int carry = (numerator_ >= denominator_ ? 1 : 0) - (numerator_ < 0 ? 1 : 0);
    square_ += carry;
    numerator_ -= carry * denominator_;
  }

  // The two roundings differ only where the line runs exactly between two squares.
  [[nodiscard]] int rounded_up() const { return square_; }
  [[nodiscard]] int rounded_down() const { return numerator_ == 0 ? square_ - 1 : square_; }

 private:
  int square_;
  int numerator_;  // How far the line is into `square_`, in units of 1 / `denominator_`.
  int stride_;
  int denominator_;
};

// Whether every square between two others is open. The test is symmetric.
template <class IsOpen>
[[nodiscard]] bool is_line_open(Point from, Point to, const IsOpen& is_open) {
  const int steps = step_distance(from, to);
  LineStepper x(from.x, to.x, steps);
  LineStepper y(from.y, to.y, steps);
  for (int step = 1; step < steps; ++step) {
    x.step();
    y.step();
    // Where the line runs between two squares, it passes if either is open. Always rounding one
    // way would make sight asymmetric.
    if (!is_open(Point{x.rounded_up(), y.rounded_up()}) &&
        !is_open(Point{x.rounded_down(), y.rounded_down()}))
      return false;
  }
  return true;
}

}  // namespace warren
