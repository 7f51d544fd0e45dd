// A rectangle of the map.
#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "game/random/rng.hpp"

namespace warren::game {

struct Area {
  Point first;
  Point last;  // Inclusive.

  [[nodiscard]] bool overlaps(const Area& other) const {
    return first.x <= other.last.x && other.first.x <= last.x && first.y <= other.last.y &&
           other.first.y <= last.y;
  }

  [[nodiscard]] Area widened() const {
    return {{first.x - 1, first.y - 1}, {last.x + 1, last.y + 1}};
  }

  // Returns every square of the area, in reading order.
  [[nodiscard]] std::vector<Point> squares() const {
    std::vector<Point> all;
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) all.push_back({x, y});
    }
    return all;
  }

  [[nodiscard]] Point random_square(Rng& rng) const {
    const int x = rng.between(first.x, last.x);
    const int y = rng.between(first.y, last.y);
    return {x, y};
  }
};

}  // namespace warren::game
