#include "game/primitives/holders.hpp"

namespace warren::game {

bool is_holding(const Creature& monster, const Creature& hero) {
  const std::optional<Grip>& grip = monster.as_monster().grip;
  return grip && grip->hero == hero.id && adjacent(monster.position, hero.position);
}

const Creature* holder_of(const Level& level, const Creature& hero) {
  for (const auto& [id, other] : level.creatures) {
    if (adjacent(other.position, hero.position) && !other.is_hero() && is_holding(other, hero))
      return &other;
  }
  return nullptr;
}

const Creature* swallower_of(const Level& level, const Creature& hero) {
  const Creature* holder = holder_of(level, hero);
  return holder != nullptr && holder->as_monster().grip->digestion ? holder : nullptr;
}

}  // namespace warren::game
