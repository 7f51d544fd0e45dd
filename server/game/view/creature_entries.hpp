// What anybody can tell by looking at a creature.
#pragma once

#include <string>

#include "game/state/world.hpp"

namespace warren::game {

// It goes by the monster's level and the numbers of its species, and never by its hit points.
[[nodiscard]] MapObject monster_entry(const World& world, const Creature& monster,
                                      const Creature& hero);
[[nodiscard]] MapObject tail_entry(const World& world, const Creature& worm, const Creature& hero);

// "Hungry Burdened Confused".
[[nodiscard]] std::string condition_of(const World& world, const Creature& hero);

}  // namespace warren::game
