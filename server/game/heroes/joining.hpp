// New heroes, and where they enter the dungeon.
#pragma once

#include <string>

#include "game/commands.hpp"
#include "game/events.hpp"
#include "game/state/world.hpp"

namespace warren {

// The starting hero at Strength 16, with the role's kit in use and no movement points yet.
[[nodiscard]] Creature make_hero(World& world, std::string name, const Role& role);

// The first hero starts on the stairs of level 1. A later one arrives beside the party's
// shallowest hero, one experience level below its weakest.
void join_party(World& world, const Join& join, Events& events);

}  // namespace warren
