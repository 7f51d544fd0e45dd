// New heroes, those who have been long away, and those who go for good.
#pragma once

#include <string>

#include "game/events/events.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// The starting hero at Strength 16, with the role's kit known and in use, and no movement points.
[[nodiscard]] Creature make_hero(World& world, std::string name, const Role& role);

// The first hero starts on the stairs of level 1. A later one arrives beside the party's
// shallowest hero, one experience level below its weakest.
void join_party(World& world, const Join& join, Events& events);

// Whether those same terms would put a hero on another level, or raise them. The relic must be
// carried out on foot, so its bearer never qualifies.
[[nodiscard]] bool is_left_behind(const World& world, CreatureId id);
void rejoin_party(World& world, CreatureId id, Events& events);

// Whether a hero has stepped out with the relic while others play on. It can be made to fall where
// they stood.
[[nodiscard]] bool withholds_relic(const World& world, CreatureId id);
void relinquish_relic(World& world, CreatureId id, Events& events);

// It is a death, so their things fall where they stood, even if they had stepped out.
void retire(World& world, const Retire& command, Events& events);

}  // namespace warren::game
