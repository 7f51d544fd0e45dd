// Shops, temples and other special rooms: what a hero is told on coming in, and who runs them.
#pragma once

#include "game/state/creature.hpp"

namespace warren::game {

// Whoever holds an office starts at peace with everybody.
void assign_office(Creature& monster, Office office);

// The living monster on the level that holds an office, or null.
template <class Kind, class AnyLevel>
[[nodiscard]] auto holder_of_office(AnyLevel& level) -> decltype(&level.creatures.begin()->second) {
  for (auto& [id, creature] : level.creatures) {
    if (creature.template office<Kind>() != nullptr && !creature.is_dead()) return &creature;
  }
  return nullptr;
}

}  // namespace warren::game
