// What anybody can tell by looking at a creature.
#pragma once

#include <string>

#include "game/state/world.hpp"

namespace warren {

// It goes by the numbers of the species, which the player's guide gives too, and not by the
// monster's own.
[[nodiscard]] Thing size_up(const Level& level, const Creature& monster, const Creature& hero);

// "Hungry Burdened Confused".
[[nodiscard]] std::string condition_of(const World& world, const Creature& hero);

}  // namespace warren
