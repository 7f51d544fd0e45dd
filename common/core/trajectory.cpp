#include "core/trajectory.hpp"

namespace warren {

std::vector<Point> trajectory(const View& view, Point from, Direction way, Targeting targeting) {
  const auto is_open = [&](Point square) {
    return view.terrain(square) == Terrain::rock || is_clear(view.terrain(square));
  };
  std::vector<Point> squares;
  Point square = from;
  for (int left = std::min(targeting.range, map_width); left > 0; --left) {
    if (is_open(square + way)) {
      square = square + way;
    } else if (targeting.shape == AreaShape::ray) {
      way = bounced(square, way, is_open);
    } else {
      break;
    }
    squares.push_back(square);
  }
  return squares;
}

}  // namespace warren
