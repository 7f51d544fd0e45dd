// How the bot deals with fire, gas and announced blows, and with the things that it can set off.
#pragma once

#include "bot/situation.hpp"

namespace warren::bot {

// Steps out of a hazard that would harm the hero. Of the safe squares, it takes one beside its foe.
[[nodiscard]] Plan leave_hazard(const Situation& situation);

// Whether a fire lit on a square would soon reach the hero.
[[nodiscard]] bool would_burn_itself(const Situation& situation, Point square);

// Returns the plan, or a wait in its place if it would step into a hazard that will pass.
[[nodiscard]] Plan unless_into_hazard(const Situation& situation, Plan plan);

}  // namespace warren::bot
