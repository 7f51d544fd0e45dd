// Lists the levels that a quest has.
#pragma once

#include <vector>

#include "game/state/level.hpp"
#include "game/state/quest.hpp"

namespace warren::game {

// Returns the levels of the main line, and then those of each branch.
[[nodiscard]] inline std::vector<LevelId> levels_of(const Quest& quest) {
  std::vector<LevelId> ids;
  for (int depth = 1; depth <= quest.bottom_depth(); ++depth) ids.push_back({depth});
  for (const auto& [from, branch] : quest.branches) {
    for (int step = 1; step <= std::ssize(branch.dangers); ++step)
      ids.push_back({from + step, from});
  }
  return ids;
}

}  // namespace warren::game
