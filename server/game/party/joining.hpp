// Heroes who join the party, or catch up with it after a long absence.
#pragma once

#include <string>

#include "game/events/rule_context.hpp"
#include "game/state/commands.hpp"
#include "game/state/world.hpp"

namespace warren::game {

// Returns a new hero with Strength 16, the role's kit known and in use, and no movement points.
[[nodiscard]] Creature make_hero(World& world, std::string name, const Role& role);

// The first hero starts on the stairs of level 1. A later hero arrives beside the party's
// shallowest hero, one experience level below its weakest hero. While World::entry_wait lasts
// and anybody is in play, they are arriving instead.
void join_party(World& world, const Join& join, Events& events);

// Gives a hero who is on the map for the first time their pet. One who has landed in a friend's
// fight has no move in the round that is under way. After a hero has left the party, that goes for
// any fight, since it may be that of the leaver or of a friend who has stepped out.
void start_newcomer(const RuleContext& context, Creature& hero, bool follows_a_leaver);

// Raises a hero to the experience level that a newcomer would have.
void keep_up_with_party(World& world, Creature& hero);

// True if placing this hero as join_party() places a newcomer would move them to another level or
// raise their experience level. The relic must be carried out on foot, so its bearer is never left
// behind.
[[nodiscard]] bool is_left_behind(const World& world, CreatureId id);
void rejoin_party(World& world, CreatureId id, Events& events);

// True if the hero has stepped out with the relic while others play on. relinquish_relic() then
// drops the relic as if the hero had fallen.
[[nodiscard]] bool withholds_relic(const World& world, CreatureId id);
void relinquish_relic(World& world, CreatureId id, Events& events);

}  // namespace warren::game
