// The levers, plates and gates of set pieces. docs/set-pieces.md describes them.
#pragma once

#include <optional>

#include "game/events/rule_context.hpp"

namespace warren::game {

// Weighs the plates, and opens or closes whatever each circuit works. `mover` is the hero whose
// move may have changed an input, or null at the start of a turn.
void update_circuits(const RuleContext& context, const Creature* mover);

// Uses the lever or the like on a square, and any that are linked to it.
void operate(const RuleContext& context, Point square, const Origin& origin);

// Returns the pad that the pad on a square leads to, if it is one.
[[nodiscard]] std::optional<Point> pad_after(const Level& level, Point square);

}  // namespace warren::game
