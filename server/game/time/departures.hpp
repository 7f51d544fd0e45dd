// Leaving a level and arriving on one (docs/time.md, "Leaving a level"). Rules only flag a creature
// to leave; this is where it happens, with followers and with dormant levels catching up.
#pragma once

#include <optional>
#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Takes everybody who is flagged off the level, and names the heroes among them.
std::vector<CreatureId> carry_out_departures(World& world, Level& level, Events& events);

// Puts a hero from elsewhere on a level, on or near a square, or else anywhere.
Creature& arrive(const RuleContext& context, Creature hero, std::optional<Point> near);

// Puts back a hero who stepped out. No time has passed for them, so nothing catches up.
void return_to_map(World& world, CreatureId id, Events& events);

}  // namespace warren::game
