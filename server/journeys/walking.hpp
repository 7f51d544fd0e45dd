// The single steps that journeys are made of, and the reasons that they give for stopping short.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "journeys/journey_planner.hpp"

namespace warren::journeys {

// Steps in a direction, or stops if the step would pick a fight, spring a known trap, force a lock,
// enter a harmful square or fall.
[[nodiscard]] JourneyStep step(const View& view, Point here, Direction way);

// Steps towards the nearest goal, or returns nullopt if no way leads to any. If there is no clear
// route, the hero walks up to what is in the way, unless that is a hazard, which might spread.
[[nodiscard]] std::optional<JourneyStep> head_for(const View& view, Point here,
                                                  const std::function<bool(Point)>& is_goal);

// Walks to the stairs that lead towards another level, or takes them.
[[nodiscard]] JourneyStep head_for_level(const View& view, Point here, LevelId goal);

// Names what makes a harmful square harmful, and says how to get past it.
[[nodiscard]] StopJourney stop_short_of_harm(const View& view, Point square);

// Returns a reason to stop if the hero's own square has a harmful hazard.
[[nodiscard]] std::optional<StopJourney> stop_in_hazard(const View& view, Point here);

}  // namespace warren::journeys
