// Counts which talents are picked in bots' games and come into play, and which combinations happen.
#pragma once

#include <map>
#include <set>
#include <string>

#include "game/events/events.hpp"
#include "game/state/world.hpp"

namespace warren {

// What happened in one game.
class TalentCounter {
 public:
  void look_at(const game::World& world, const game::Events& events);

  // A talent comes into play when the ability that it grants or changes is used or goes off. One
  // that only gives the trait `slams` does so when a foe is slammed.
  [[nodiscard]] bool came_into_play(game::CreatureId hero, const game::Talent& talent) const {
    return in_play_.contains({hero, &talent});
  }

  // How often each combination was finished, by name: by one hero alone, and by two.
  std::map<std::string, std::pair<int, int>> combinations;

 private:
  std::set<std::pair<game::CreatureId, const game::Talent*>> in_play_;
};

}  // namespace warren
