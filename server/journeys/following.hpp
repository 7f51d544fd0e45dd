// Following a friend, and holding a place behind friends in a fight.
#pragma once

#include <set>
#include <string>

#include "journeys/journey_planner.hpp"

namespace warren::journeys {

// Returns the friend of this name, in any letter case, or null.
[[nodiscard]] const Companion* companion_named(const View& view, const std::string& name);

// Steps towards a leader on the hero's level. Every step is along a shortest way, so a follower
// spends no more time than the leader does. They never change places with any of `followers`, so a
// line keeps its order.
[[nodiscard]] JourneyStep step_after(const View& view, Point here, const Companion& leader,
                                     const std::set<std::string>& followers);

// Like step_after(), towards the stairs that lead to the leader's level.
[[nodiscard]] JourneyStep step_after_to_level(const View& view, Point here, LevelId level,
                                              const std::set<std::string>& followers);

// True if the hero is in no fight, and the leader has gone on without them.
[[nodiscard]] bool should_resume_following(const View& view, const std::string& name);

// Returns the things that a hero who holds their place must be told of if they change.
[[nodiscard]] HeldPlace held_place(const View& view, Point here);

}  // namespace warren::journeys
