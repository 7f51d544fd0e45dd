// Finds the keeper of a shop, and what a hero owes him.
#pragma once

#include "game/state/world.hpp"

namespace warren::game {

// The living keepers, wherever they are.
template <class AnyWorld>
auto all_keepers(AnyWorld& world) {
  std::vector<decltype(&world.migrants.front().monster)> keepers;
  const auto consider = [&](auto& creature) {
    if (creature.template office<Shopkeeper>() != nullptr && !creature.is_dead())
      keepers.push_back(&creature);
  };
  for (auto& [depth, level] : world.levels) {
    for (auto& [id, creature] : level.creatures) consider(creature);
  }
  for (auto& migrant : world.migrants) consider(migrant.monster);
  return keepers;
}

// The keeper of this level's own shop, if he is on it. Otherwise null.
[[nodiscard]] const Creature* keeper_of_shop(const Level& level);

// The keeper of this level's own shop, wherever he is. Null if he is dead or there is no shop.
[[nodiscard]] const Creature* owner_of_shop(const World& world, const Level& level);

// Its door counts.
[[nodiscard]] bool is_in_shop(const Level& level, const Creature& keeper, Point square);

// 0 if the monster keeps no shop, and less for credit.
[[nodiscard]] int owed_to(const Creature& monster, const Creature& hero);

}  // namespace warren::game
