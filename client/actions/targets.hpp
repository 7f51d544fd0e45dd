// Chooses what a shot is aimed at.
#pragma once

#include <optional>
#include <vector>

#include "actions/shot.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] bool can_reach(const View& view, const Shot& shot, Point square);
// Whether a hero or a pet stands on the square.
[[nodiscard]] bool has_ally_at(const View& view, Point square);
// Whether the square holds what the shot is meant for: a foe, an ally or nobody.
[[nodiscard]] bool is_meant_for(const View& view, const Shot& shot, Point square);

// Whether the shot would fly as far as a barrel, or anything else that breaks, on the square.
[[nodiscard]] bool can_hit_breakable(const View& view, const Shot& shot, Point square);

// Returns the squares that Tab goes through, the likeliest first and things that break last.
[[nodiscard]] std::vector<Point> targets_for(const View& view, const Shot& shot);
// Returns the best foe in reach. One that is awake comes first, then one with an opening for this
// shot, then the one that was last aimed at, and then the nearest.
[[nodiscard]] std::optional<Point> foe_in_reach(const UiContext& ui, const Shot& shot);
// Returns where the aim starts, or nothing if the shot has no likely target.
[[nodiscard]] std::optional<Point> default_target(const UiContext& ui, const Shot& shot);

// Returns nothing for an empty square.
[[nodiscard]] std::optional<Target> target_at(const View& view, Point square);
// Returns the square of the creature of that kind and name that is nearest to where it was.
[[nodiscard]] std::optional<Point> find_again(const View& view,
                                              const std::optional<Target>& target);

}  // namespace warren::client
