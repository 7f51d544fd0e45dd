#include "game/events.hpp"

#include "game/perception/sight.hpp"

namespace warren {

Actor actor(const Level& level, const Creature& creature) {
  return {.id = creature.id,
          .name = creature.name(),
          .is_hero = creature.is_hero(),
          .depth = level.depth,
          .in_sight = creature.is_hero() || party_sees(level, creature.position)};
}

}  // namespace warren
