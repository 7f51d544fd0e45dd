#include "game/primitives/sides.hpp"

namespace warren::game {

const Creature* responsible_hero(const Level& level, const Creature* creature) {
  const std::optional<CreatureId> hero = creature != nullptr ? creature->side() : std::nullopt;
  return hero && level.has_creature(*hero) ? &level.creature(*hero) : nullptr;
}

}  // namespace warren::game
