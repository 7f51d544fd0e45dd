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

// Each state's name and count, in the order in which they are printed.
using StateCounts = std::vector<std::pair<std::string_view, int>>;

class StateCounter {
 public:
  // Call this after each command.
  void look_at(const game::World& world, const game::Events& events);

  // A lasting state counts the monsters that were ever in it. An event counts the times it
  // happened.
  [[nodiscard]] StateCounts counts() const;

 private:
  std::map<std::string_view, std::set<game::CreatureId>> monsters_;
  std::map<game::Fact, int> facts_;
};

}  // namespace warren
