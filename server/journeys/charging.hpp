// Fighting the nearest foe with one key. Like a guide, it reads only the view.
#pragma once

#include "journeys/journey_planner.hpp"

namespace warren::journeys {

// A blow, a step or a wait for a friend's sake, or else a Halt that says why not. It never lingers.
[[nodiscard]] JourneyStep plan_charge(const View& view);

}  // namespace warren::journeys
