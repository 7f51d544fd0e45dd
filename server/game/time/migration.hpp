// Monsters between levels: those that follow a hero, and those that fall by themselves.
#pragma once

#include <string>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Takes off the level those that follow a hero who is leaving.
std::vector<Creature> take_followers(const RuleContext& context, const Creature& hero);
// The names of a hero's pets on their level that cannot be counted on to follow them off it now.
[[nodiscard]] std::vector<std::string> pets_that_would_stay(const World& world,
                                                            const Creature& hero);
void land_follower(const RuleContext& context, Creature follower, Creature& hero);

// The monster joins the world's migrants, bound for another level.
void send_away(const RuleContext& context, const Departure& departure);
// Those bound for this level appear, now that a hero has entered it.
void receive_migrants(const RuleContext& context, const Creature& hero);

}  // namespace warren::game
