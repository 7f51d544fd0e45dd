// What a player should be told before a costly or hostile action. A client asks about it, and the
// server refuses a wary command for it. It reads only the view, so it can betray no secret.
#pragma once

#include <string>
#include <vector>

#include "core/action.hpp"
#include "core/view.hpp"

namespace warren {

// Whole sentences, or empty if the view shows nothing against the action.
[[nodiscard]] std::string warning_for(const View& view, const Action& action);

// The squares that an action's missile, bolt or ray would cross. Empty if it has none.
[[nodiscard]] std::vector<Point> line_of_fire(const View& view, const Action& action);

}  // namespace warren
