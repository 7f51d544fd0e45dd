// Fighting the nearest foe with one key. Like JourneyPlanner, this reads only the hero's view.
#pragma once

#include "journeys/journey_planner.hpp"

namespace warren::journeys {

// Returns a blow, a step, a wait for a friend's sake, or a StopJourney that says why none is
// possible. It never returns WaitForOthers.
[[nodiscard]] JourneyStep plan_charge(const View& view);

}  // namespace warren::journeys
