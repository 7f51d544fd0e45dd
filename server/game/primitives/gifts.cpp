#include "game/primitives/gifts.hpp"

#include <algorithm>

namespace warren::game {

std::vector<const Creature*> gift_givers(const Level& level, const Creature& hero) {
  std::vector<const Creature*> givers;
  for (const CreatureId id : level.heroes) {
    const Creature& other = level.creature(id);
    if (&other == &hero || step_distance(other.position, hero.position) > gift_range) continue;
    const Role& role = *other.as_hero().role;
    const auto has_same_role = [&](const Creature* giver) {
      return giver->as_hero().role->key == role.key;
    };
    if (!has_same_role(&hero) && !role.gift.empty() && std::ranges::none_of(givers, has_same_role))
      givers.push_back(&other);
  }
  return givers;
}

}  // namespace warren::game
