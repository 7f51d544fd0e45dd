// Finds the keeper of a shop, and what a hero owes him.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// Returns all living shopkeepers, on any level or between levels.
template <class AnyWorld>
auto all_keepers(AnyWorld& world) {
  std::vector<decltype(&world.migrants.front().monster)> keepers;
  const auto consider = [&](auto& creature) {
    if (creature.template office<Shopkeeper>() != nullptr && !creature.is_dead())
      keepers.push_back(&creature);
  };
  for (auto& [level_id, level] : world.levels.unpack_all()) {
    for (auto& [id, creature] : level.creatures) consider(creature);
  }
  for (auto& migrant : world.migrants) consider(migrant.monster);
  return keepers;
}

// Returns the keeper of this level's shop, or null if he is not alive and on the level.
[[nodiscard]] const Creature* keeper_of_shop(const Level& level);

// Returns the keeper of this level's shop, wherever he is. Null if he is dead or there is no shop.
[[nodiscard]] const Creature* keeper_of_shop_anywhere(const World& world, const Level& level);

// Whether a square is in a keeper's own shop. The shop's door counts as inside.
[[nodiscard]] bool is_in_shop(const Level& level, const Creature& keeper, Point square);

// Returns the gold that a hero owes a monster: negative for credit, and 0 if it keeps no shop.
[[nodiscard]] int owed_to(const Creature& monster, const Creature& hero);

}  // namespace warren::game
