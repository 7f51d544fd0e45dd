// Leaving a level and arriving on one (docs/time.md, "Leaving a level"). Rules only flag a creature
// to leave. The functions here move it and its followers, and catch a dormant level up on the turns
// that it missed.
#pragma once

#include <optional>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Takes every flagged creature off the level. Returns the ids of the heroes among them.
std::vector<CreatureId> carry_out_departures(World& world, Level& level, Events& events);

// Puts a hero on the level, as close as possible to `near`, or on a random square if that is empty.
Creature& arrive(const RuleContext& context, Creature hero, std::optional<Point> near);

// Puts back a hero who stepped out. No time has passed for the hero, so the level is not caught up.
void return_to_map(World& world, CreatureId id, Events& events);

}  // namespace warren::game
