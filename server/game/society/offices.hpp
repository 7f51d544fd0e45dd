// Assigns and looks up offices. An office is the job of shopkeeper, priest or vault guard, and a
// monster that holds one is an official.
#pragma once

#include "game/state/creature.hpp"

namespace warren::game {

// Also makes the monster peaceful.
void assign_office(Creature& monster, Office office);

// Returns the living monster on the level that holds this kind of office, or null.
template <class Kind, class AnyLevel>
[[nodiscard]] auto holder_of_office(AnyLevel& level) -> decltype(&level.creatures.begin()->second) {
  for (auto& [id, creature] : level.creatures) {
    if (creature.template office<Kind>() != nullptr && !creature.is_dead()) return &creature;
  }
  return nullptr;
}

}  // namespace warren::game
