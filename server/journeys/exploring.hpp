// Where exploring goes next, and what it says when nothing is left.
#pragma once

#include "journeys/journey_planner.hpp"

namespace warren::journeys {

// True for an item that no hero has stood on. A shop's goods do not count, or exploring would stop
// at each of them.
[[nodiscard]] bool is_new_item(const MapObject* thing);

// Returns a step towards the nearest unseen place or new item, or the reason why there is none.
[[nodiscard]] JourneyStep plan_exploring(const View& view, Point here);

// Whether no known way leads to any stairs.
[[nodiscard]] bool is_cut_off(const View& view, Point here);

}  // namespace warren::journeys
