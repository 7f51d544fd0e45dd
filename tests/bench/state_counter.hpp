// Counts how often each state of a monster comes about in a game.
#pragma once

#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren {

// In the order of the report.
using StateCounts = std::vector<std::pair<std::string_view, int>>;

class StateCounter {
 public:
  // After each command.
  void look_at(const game::World& world, const game::Events& events);

  // For a lasting state the monsters that were ever in it, and for a deed the times it was done.
  [[nodiscard]] StateCounts counts() const;

 private:
  std::map<std::string_view, std::set<game::CreatureId>> monsters_;
  std::map<game::Fact, int> facts_;
};

}  // namespace warren
