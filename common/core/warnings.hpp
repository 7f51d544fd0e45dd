// Warnings about costly or hostile actions. A client asks its player to confirm such an action, and
// the server refuses it in a command that is marked `wary`. The warnings come only from the view,
// so they cannot reveal a secret.
#pragma once

#include <string>
#include <vector>

#include "core/action.hpp"
#include "core/view.hpp"

namespace warren {

// Returns the warning as whole sentences, or "" if the view shows nothing against the action.
[[nodiscard]] std::string warning_for(const View& view, const Action& action);

// Names the pets that would not follow by the stairs underfoot, or returns "" if there are none.
[[nodiscard]] std::string pets_warning(const View& view);

// The squares that an action's missile, bolt or ray would cross. Empty if it has none.
[[nodiscard]] std::vector<Point> line_of_fire(const View& view, const Action& action);

}  // namespace warren
