#include "journeys/exploring.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/pathfinding.hpp"
#include "core/text.hpp"
#include "journeys/walking.hpp"

namespace warren::journeys {
namespace {

// Names one known thing of each sort that might lead further.
std::vector<std::string> things_to_try(const View& view) {
  using enum LegendMark;
  std::vector<std::string> names;
  for (const LegendMark mark : {usable, pushable, breakable, leads_to_branch}) {
    const auto square =
        std::ranges::find_if(all_points, [&](Point one) { return view.ground_is(one, mark); });
    if (square == all_points.end()) continue;
    const std::string& name = view.ground_at(*square)->name;
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::string nothing_left_to_explore(const View& view, Point here) {
  std::string text = "You have seen all that can be walked to.";
  if (const std::vector<std::string> names = things_to_try(view); !names.empty())
    text += " You could try " + join_with_and(names) + '.';
  if (is_cut_off(view, here)) text += " No way leads to any stairs, so search to find a way out.";
  return text;
}

}  // namespace

bool is_new_item(const MapObject* thing) {
  return thing != nullptr && thing->unvisited && thing->price == 0;
}

JourneyStep plan_exploring(const View& view, Point here) {
  // An item on harmful ground is left to the player, since that ground will never clear.
  const auto is_new = [&](Point square) {
    return borders_unseen_squares(view, square) ||
           (is_new_item(view.thing_at(square)) && !view.ground_is(square, LegendMark::harmful));
  };
  const auto is_new_and_safe = [&](Point square) {
    return !view.is_harmful(square) && is_new(square);
  };
  if (const std::optional<JourneyStep> planned = head_for(view, here, is_new_and_safe))
    return *planned;
  // Whatever can still be reached is on a harmful square.
  if (const std::optional<Route> route = find_route(view, here, is_new, through_anything))
    return stop_short_of_harm(view, route->goal);
  return StopJourney{nothing_left_to_explore(view, here)};
}

bool is_cut_off(const View& view, Point here) {
  const auto is_stairs = [&](Point square) {
    return view.terrain(square) == Terrain::stairs_up ||
           view.terrain(square) == Terrain::stairs_down;
  };
  return !is_stairs(here) && !find_route(view, here, is_stairs, through_anything);
}

}  // namespace warren::journeys
