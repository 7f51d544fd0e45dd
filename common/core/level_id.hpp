// Names one level of a world.
#pragma once

#include <compare>

namespace warren {

struct LevelId {
  int depth = 1;
  // 0 for the main line of levels. For a side branch, the depth of the main level that it leaves
  // from. The branch's first level is one deeper than that.
  int branch = 0;

  friend auto operator<=>(const LevelId&, const LevelId&) = default;
};

}  // namespace warren
