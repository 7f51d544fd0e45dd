// Fires, clouds and announced blows: how they appear, spread and end.
#pragma once

#include <vector>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Puts a hazard on a square, unless the square cannot hold it or has one that outranks it. It
// raises an alarm for any hero beside it whom it would harm.
void add_hazard(const RuleContext& context, Point square, const HazardKind& kind,
                const Origin& origin);

// Like add_hazard() for each square, but every hero who is on one is left a safe square to step to.
void announce_blow(const RuleContext& context, std::vector<Point> squares, const HazardKind& kind,
                   const Origin& origin);

// Counts one turn for the hazards that `context.at_risk` pace. Announced blows fall here.
void tick_hazards(const RuleContext& context);

// Ends the hazards that would have run out in the turns that a level was dormant. Nothing spreads.
void catch_up_hazards(Level& level, int turns);

}  // namespace warren::game
