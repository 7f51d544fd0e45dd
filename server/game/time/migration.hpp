// Monsters between levels: those that follow a hero, and those that fall by themselves.
#pragma once

#include <string>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Removes from the level, and returns, the monsters that follow a departing hero.
std::vector<Creature> take_followers(const RuleContext& context, const Creature& hero);
// Returns the names of the hero's pets on this level that might stay behind if the hero left now.
[[nodiscard]] std::vector<std::string> pets_that_would_stay(const World& world,
                                                            const Creature& hero);
void land_follower(const RuleContext& context, Creature follower, Creature& hero);

// Takes a departing monster off the level. It waits in World::migrants until a hero enters its
// destination, unless it is an official returning to a level that has heroes on it.
void start_migration(const RuleContext& context, const Departure& departure);
// Places the migrants that are bound for this level, now that a hero has entered it.
void receive_migrants(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
